CREATE TABLE `monitors` (
	`team_id` text NOT NULL,
	`project` text NOT NULL,
	`settings` text NOT NULL,
	`updated_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `project`)
);
