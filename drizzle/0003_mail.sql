CREATE TABLE "mail_counts" (
	"serial" text NOT NULL,
	"number" smallint NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"game_id" text NOT NULL,
	"guild_id" text NOT NULL,
	"user_id" text,
	"sender_hash" text NOT NULL,
	"mailbox_hash" text NOT NULL,
	"address_hash" text,
	CONSTRAINT "mail_counts_serial_number_pk" PRIMARY KEY("serial","number")
);
--> statement-breakpoint
CREATE TABLE "mails" (
	"serial" text PRIMARY KEY NOT NULL,
	"game_id" text NOT NULL,
	"user_id" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"attempt" integer DEFAULT 0 NOT NULL,
	"content" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "mails" ADD CONSTRAINT "mails_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "mail_counts_by_game" ON "mail_counts" USING btree ("game_id");--> statement-breakpoint
CREATE INDEX "mail_counts_by_guild" ON "mail_counts" USING btree ("guild_id");--> statement-breakpoint
CREATE INDEX "mail_counts_by_user" ON "mail_counts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "mail_counts_by_sender" ON "mail_counts" USING btree ("sender_hash");--> statement-breakpoint
CREATE INDEX "mail_counts_by_mailbox" ON "mail_counts" USING btree ("mailbox_hash");--> statement-breakpoint
CREATE INDEX "mails_due" ON "mails" USING btree ("due_at");