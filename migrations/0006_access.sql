CREATE TABLE `audit_log` (
	`team_id` text NOT NULL,
	`id` text NOT NULL,
	`time` text NOT NULL,
	`actor` text NOT NULL,
	`key_id` text,
	`action` text NOT NULL,
	`project` text,
	`details` text NOT NULL,
	`status` text NOT NULL,
	PRIMARY KEY(`team_id`, `id`)
);
--> statement-breakpoint
CREATE TABLE `members` (
	`team_id` text NOT NULL,
	`name` text NOT NULL,
	`role` text DEFAULT 'owner' NOT NULL,
	`grants` text DEFAULT '[]' NOT NULL,
	`projects` text,
	`created_at` text NOT NULL,
	PRIMARY KEY(`team_id`, `name`)
);
--> statement-breakpoint
ALTER TABLE `dataset_versions` ADD `authors` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `api_keys` ADD `role` text DEFAULT 'owner' NOT NULL;--> statement-breakpoint
ALTER TABLE `api_keys` ADD `grants` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `api_keys` ADD `projects` text;--> statement-breakpoint
ALTER TABLE `api_keys` ADD `member` text;--> statement-breakpoint
ALTER TABLE `api_keys` ADD `expires_at` text;--> statement-breakpoint
ALTER TABLE `api_keys` ADD `revoked_at` text;--> statement-breakpoint
ALTER TABLE `api_keys` ADD `replaced_by` text;--> statement-breakpoint
CREATE INDEX `api_keys_by_team` ON `api_keys` (`team_id`,`id`);