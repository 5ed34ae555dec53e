CREATE TABLE `dead_letters` (
	`team_id` text NOT NULL,
	`work` text NOT NULL,
	`jobs` integer NOT NULL,
	`last_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `work`)
);
