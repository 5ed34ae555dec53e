CREATE TABLE `baselines` (
	`team_id` text NOT NULL,
	`id` text NOT NULL,
	`project` text NOT NULL,
	`position` integer NOT NULL,
	`status` text NOT NULL,
	`kind` text NOT NULL,
	`dataset` text NOT NULL,
	`dataset_hash` text NOT NULL,
	`pipeline` text NOT NULL,
	`branch` text NOT NULL,
	`commit` text,
	`run` text NOT NULL,
	`trials` integer NOT NULL,
	`case_count` integer NOT NULL,
	`model_version` text,
	`reason` text NOT NULL,
	`approved_by` text NOT NULL,
	`snapshot` text,
	`trunk_snapshot` text,
	`promoted_at` integer,
	`created_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `id`)
);
--> statement-breakpoint
CREATE INDEX `baselines_by_position` ON `baselines` (`team_id`,`project`,`position`);--> statement-breakpoint
CREATE INDEX `baselines_by_branch` ON `baselines` (`team_id`,`project`,`dataset`,`pipeline`,`branch`,`position`);--> statement-breakpoint
CREATE INDEX `baselines_by_commit` ON `baselines` (`team_id`,`project`,`commit`);--> statement-breakpoint
CREATE TABLE `dataset_heads` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`name` text NOT NULL,
	`branch` text NOT NULL,
	`hash` text NOT NULL,
	`updated_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `name`, `branch`)
);
--> statement-breakpoint
CREATE TABLE `dataset_versions` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`name` text NOT NULL,
	`version` integer NOT NULL,
	`hash` text NOT NULL,
	`case_count` integer NOT NULL,
	`draft_count` integer NOT NULL,
	`categories` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `name`, `version`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `dataset_versions_by_hash` ON `dataset_versions` (`team_id`,`project`,`name`,`hash`);--> statement-breakpoint
CREATE TABLE `flakiness` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`dataset` text NOT NULL,
	`pipeline` text NOT NULL,
	`case_id` text NOT NULL,
	`flaky_runs` integer NOT NULL,
	`broken_runs` integer NOT NULL,
	`last_run` text NOT NULL,
	`last_seen_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `dataset`, `pipeline`, `case_id`)
);
--> statement-breakpoint
CREATE TABLE `quarantines` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`dataset` text NOT NULL,
	`case_id` text NOT NULL,
	`reason` text NOT NULL,
	`expires_at` text NOT NULL,
	`created_by` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `dataset`, `case_id`)
);
--> statement-breakpoint
CREATE TABLE `projects` (
	`team_id` text NOT NULL,
	`name` text NOT NULL,
	`settings` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `name`)
);
--> statement-breakpoint
CREATE TABLE `targets` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`name` text NOT NULL,
	`settings` text NOT NULL,
	`updated_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `name`)
);
--> statement-breakpoint
CREATE TABLE `results` (
	`team_id` text NOT NULL,
	`run_id` text NOT NULL,
	`scorer` text NOT NULL,
	`case_id` text NOT NULL,
	`phase` integer NOT NULL,
	`trial` integer NOT NULL,
	`status` text NOT NULL,
	`refused` integer NOT NULL,
	`calls` integer NOT NULL,
	`latency_ms` real,
	`cost_usd` real,
	`input_tokens` integer,
	`output_tokens` integer,
	`scores` text,
	`reason` text,
	`batch` text NOT NULL,
	`start` integer NOT NULL,
	`size` integer NOT NULL,
	PRIMARY KEY(`team_id`, `run_id`, `scorer`, `case_id`, `phase`, `trial`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `runs` (
	`team_id` text NOT NULL,
	`id` text NOT NULL,
	`project` text NOT NULL,
	`dataset` text NOT NULL,
	`pipeline` text NOT NULL,
	`branch` text NOT NULL,
	`status` text NOT NULL,
	`verdict` text,
	`idempotency_key` text,
	`request_hash` text,
	`finished_at` text,
	`facts` text NOT NULL,
	`plan` text NOT NULL,
	`summary` text,
	PRIMARY KEY(`team_id`, `id`)
);
--> statement-breakpoint
CREATE INDEX `runs_by_project` ON `runs` (`team_id`,`project`,`id`);--> statement-breakpoint
CREATE INDEX `runs_by_dataset` ON `runs` (`team_id`,`project`,`dataset`,`pipeline`,`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `runs_by_idempotency_key` ON `runs` (`team_id`,`project`,`idempotency_key`) WHERE idempotency_key is not null;--> statement-breakpoint
CREATE TABLE `api_keys` (
	`hash` text PRIMARY KEY NOT NULL,
	`team_id` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `secrets` (
	`team_id` text NOT NULL,
	`name` text NOT NULL,
	`sealed` text NOT NULL,
	`origins` text NOT NULL,
	`updated_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `name`)
);
--> statement-breakpoint
CREATE TABLE `teams` (
	`id` text PRIMARY KEY NOT NULL,
	`slug` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `teams_slug_unique` ON `teams` (`slug`);