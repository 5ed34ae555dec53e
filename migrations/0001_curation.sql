CREATE TABLE `dataset_settings` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`name` text NOT NULL,
	`settings` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `name`)
);
--> statement-breakpoint
CREATE TABLE `example_sets` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`name` text NOT NULL,
	`hash` text NOT NULL,
	`text_count` integer NOT NULL,
	`updated_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `name`)
);
--> statement-breakpoint
CREATE TABLE `leaks` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`dataset` text NOT NULL,
	`id` text NOT NULL,
	`branch` text NOT NULL,
	`leak` text NOT NULL,
	`reason` text,
	`accepted_by` text,
	`accepted_at` text,
	PRIMARY KEY(`team_id`, `project`, `dataset`, `id`)
);
