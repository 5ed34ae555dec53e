CREATE TABLE `alarms` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`id` text NOT NULL,
	`topic` text NOT NULL,
	`status` text NOT NULL,
	`version` integer NOT NULL,
	`alarm` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `id`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `alarms_open_once` ON `alarms` (`team_id`,`project`,`topic`) WHERE status <> 'resolved';--> statement-breakpoint
CREATE TABLE `category_nights` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`category` text NOT NULL,
	`day` text NOT NULL,
	`source` text NOT NULL,
	`readings` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `category`, `day`, `source`)
);
--> statement-breakpoint
CREATE INDEX `category_nights_by_day` ON `category_nights` (`team_id`,`project`,`day`);--> statement-breakpoint
CREATE TABLE `deliveries` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`id` text NOT NULL,
	`alarm_id` text NOT NULL,
	`event` text NOT NULL,
	`status` text NOT NULL,
	`attempts` integer NOT NULL,
	`error` text,
	`created_at` text NOT NULL,
	`due_at` text NOT NULL,
	`alarm` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`, `alarm_id`, `id`)
);
--> statement-breakpoint
CREATE INDEX `deliveries_due` ON `deliveries` (`team_id`,`project`,`status`,`due_at`);--> statement-breakpoint
CREATE TABLE `sweeps` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`day` text NOT NULL,
	`id` text NOT NULL,
	`attempt` integer NOT NULL,
	`status` text NOT NULL,
	`revision` integer NOT NULL,
	`checks` text NOT NULL,
	`probes` integer NOT NULL,
	`recorded` integer NOT NULL,
	`summary` text,
	`night` text,
	`alarms` text NOT NULL,
	`finished_at` text,
	PRIMARY KEY(`team_id`, `project`, `day`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sweeps_by_id` ON `sweeps` (`team_id`,`id`);--> statement-breakpoint
CREATE TABLE `webhooks` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`sealed` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`)
);
