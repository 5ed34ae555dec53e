CREATE TABLE `judge_cache` (
	`team_id` text NOT NULL,
	`key` text NOT NULL,
	`result` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `key`)
);
--> statement-breakpoint
CREATE INDEX `judge_cache_by_age` ON `judge_cache` (`team_id`,`created_at`);--> statement-breakpoint
CREATE TABLE `judges` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`name` text NOT NULL,
	`version` integer NOT NULL,
	`judge` text NOT NULL,
	`targets` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `name`, `version`)
);
