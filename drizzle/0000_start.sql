CREATE TABLE "entries" (
	"game_id" text NOT NULL,
	"round" smallint NOT NULL,
	"seat" smallint NOT NULL,
	"category" smallint NOT NULL,
	"letter" text NOT NULL,
	"text" text NOT NULL,
	"mark" text,
	"points" smallint NOT NULL,
	"own_ruling" boolean DEFAULT false NOT NULL,
	"corrected_from" text,
	"hidden" boolean DEFAULT false NOT NULL,
	CONSTRAINT "entries_game_id_round_seat_category_pk" PRIMARY KEY("game_id","round","seat","category")
);
--> statement-breakpoint
CREATE TABLE "games" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"serial" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"finished_at" timestamp (3) with time zone,
	"due_at" timestamp (3) with time zone,
	"version" integer NOT NULL,
	"shown_version" integer DEFAULT 0 NOT NULL,
	"format" smallint NOT NULL,
	"settings" jsonb NOT NULL,
	"state" jsonb NOT NULL,
	"shown" jsonb NOT NULL,
	CONSTRAINT "games_serial_unique" UNIQUE("serial")
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"game_id" text NOT NULL,
	"user_id" text NOT NULL,
	CONSTRAINT "invitations_game_id_user_id_pk" PRIMARY KEY("game_id","user_id")
);
--> statement-breakpoint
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
CREATE TABLE "packs" (
	"guild_id" text NOT NULL,
	"print" text NOT NULL,
	"name" text NOT NULL,
	"categories" jsonb NOT NULL,
	CONSTRAINT "packs_guild_id_print_pk" PRIMARY KEY("guild_id","print")
);
--> statement-breakpoint
CREATE TABLE "players" (
	"game_id" text NOT NULL,
	"seat" smallint NOT NULL,
	"user_id" text,
	"name" text NOT NULL,
	CONSTRAINT "players_game_id_seat_pk" PRIMARY KEY("game_id","seat")
);
--> statement-breakpoint
CREATE TABLE "precedents" (
	"guild_id" text NOT NULL,
	"id" text NOT NULL,
	"language" text NOT NULL,
	"category" text NOT NULL,
	"letter" text NOT NULL,
	"text" text NOT NULL,
	"print" text NOT NULL,
	"other_text" text,
	"other_print" text,
	"yes" boolean NOT NULL,
	"keys" text NOT NULL,
	"settled_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "precedents_guild_id_id_pk" PRIMARY KEY("guild_id","id")
);
--> statement-breakpoint
CREATE TABLE "results" (
	"game_id" text NOT NULL,
	"seat" smallint NOT NULL,
	"guild_id" text NOT NULL,
	"finished_at" timestamp (3) with time zone NOT NULL,
	"user_id" text,
	"place" smallint NOT NULL,
	"alone" boolean NOT NULL,
	"rounds" smallint NOT NULL,
	"points" integer NOT NULL,
	"solos" smallint NOT NULL,
	"category_keys" text[] NOT NULL,
	"category_points" smallint[] NOT NULL,
	CONSTRAINT "results_game_id_seat_pk" PRIMARY KEY("game_id","seat")
);
--> statement-breakpoint
CREATE TABLE "servers" (
	"guild_id" text PRIMARY KEY NOT NULL,
	"removed_at" timestamp (3) with time zone,
	"defaults" jsonb,
	"uses_precedents" boolean DEFAULT true NOT NULL
);
--> statement-breakpoint
ALTER TABLE "entries" ADD CONSTRAINT "entries_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mails" ADD CONSTRAINT "mails_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "packs" ADD CONSTRAINT "packs_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "precedents" ADD CONSTRAINT "precedents_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "games_one_live_per_channel" ON "games" USING btree ("channel_id") WHERE "games"."finished_at" is null;--> statement-breakpoint
CREATE INDEX "games_by_guild" ON "games" USING btree ("guild_id","finished_at");--> statement-breakpoint
CREATE INDEX "games_finished" ON "games" USING btree ("finished_at") WHERE "games"."finished_at" is not null;--> statement-breakpoint
CREATE INDEX "games_due" ON "games" USING btree ("due_at") WHERE "games"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "games_undelivered" ON "games" USING btree ("id") WHERE "games"."version" > "games"."shown_version";--> statement-breakpoint
CREATE INDEX "invitations_by_user" ON "invitations" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "mail_counts_by_game" ON "mail_counts" USING btree ("game_id");--> statement-breakpoint
CREATE INDEX "mail_counts_by_guild" ON "mail_counts" USING btree ("guild_id");--> statement-breakpoint
CREATE INDEX "mail_counts_by_user" ON "mail_counts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "mail_counts_by_sender" ON "mail_counts" USING btree ("sender_hash");--> statement-breakpoint
CREATE INDEX "mail_counts_by_mailbox" ON "mail_counts" USING btree ("mailbox_hash");--> statement-breakpoint
CREATE INDEX "mails_due" ON "mails" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "players_by_user" ON "players" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "precedents_by_entry" ON "precedents" USING btree ("guild_id","print");--> statement-breakpoint
CREATE INDEX "precedents_by_age" ON "precedents" USING btree ("guild_id","settled_at");--> statement-breakpoint
CREATE INDEX "results_by_person" ON "results" USING btree ("guild_id","user_id","finished_at");