CREATE TABLE `spending` (
	`team_id` text NOT NULL,
	`month` text NOT NULL,
	`work` text NOT NULL,
	`usd` real NOT NULL,
	`unpriced` integer NOT NULL,
	PRIMARY KEY(`team_id`, `month`, `work`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `spending_by_work` ON `spending` (`team_id`,`work`);--> statement-breakpoint
ALTER TABLE `teams` ADD `quotas` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
CREATE INDEX `runs_under_way` ON `runs` (`team_id`,`finished_at`) WHERE finished_at is null;