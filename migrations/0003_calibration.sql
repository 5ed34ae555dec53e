CREATE TABLE `labels` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`key` text NOT NULL,
	`run` text NOT NULL,
	`case_id` text NOT NULL,
	`trial` integer NOT NULL,
	`fingerprint` text NOT NULL,
	`rater` text NOT NULL,
	`dimension` text NOT NULL,
	`score` real NOT NULL,
	`scale` text,
	`tuning` integer NOT NULL,
	`model_labelled` text,
	`created_by` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `key`)
);
--> statement-breakpoint
CREATE INDEX `labels_by_run` ON `labels` (`team_id`,`project`,`run`,`key`);--> statement-breakpoint
CREATE TABLE `pair_verdicts` (
	`team_id` text NOT NULL,
	`comparison` text NOT NULL,
	`case_id` text NOT NULL,
	`rater` text NOT NULL,
	`winner` text NOT NULL,
	`created_by` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `comparison`, `case_id`, `rater`)
);
--> statement-breakpoint
CREATE TABLE `review_queues` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`id` text NOT NULL,
	`run` text NOT NULL,
	`judge` text NOT NULL,
	`population` integer NOT NULL,
	`items` text NOT NULL,
	`created_by` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `id`)
);
--> statement-breakpoint
CREATE TABLE `right_events` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`judge` text NOT NULL,
	`id` text NOT NULL,
	`dimension` text NOT NULL,
	`event` text NOT NULL,
	`judge_hash` text NOT NULL,
	`reason` text NOT NULL,
	`calibration` text,
	`created_by` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `judge`, `id`, `dimension`)
);
--> statement-breakpoint
CREATE TABLE `studies` (
	`team_id` text NOT NULL,
	`id` text NOT NULL,
	`project` text NOT NULL,
	`kind` text NOT NULL,
	`judge` text NOT NULL,
	`judge_version` integer NOT NULL,
	`runs` text NOT NULL,
	`status` text NOT NULL,
	`error` text,
	`created_by` text NOT NULL,
	`created_at` text NOT NULL,
	`finished_at` text,
	PRIMARY KEY(`team_id`, `id`)
);
--> statement-breakpoint
CREATE INDEX `studies_by_project` ON `studies` (`team_id`,`project`,`kind`,`id`);