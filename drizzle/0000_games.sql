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
CREATE TABLE "servers" (
	"guild_id" text PRIMARY KEY NOT NULL,
	"removed_at" timestamp (3) with time zone,
	"defaults" jsonb
);
--> statement-breakpoint
ALTER TABLE "entries" ADD CONSTRAINT "entries_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "packs" ADD CONSTRAINT "packs_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "games_one_live_per_channel" ON "games" USING btree ("channel_id") WHERE "games"."finished_at" is null;--> statement-breakpoint
CREATE INDEX "games_by_guild" ON "games" USING btree ("guild_id","finished_at");--> statement-breakpoint
CREATE INDEX "games_finished" ON "games" USING btree ("finished_at") WHERE "games"."finished_at" is not null;--> statement-breakpoint
CREATE INDEX "games_due" ON "games" USING btree ("due_at") WHERE "games"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "games_undelivered" ON "games" USING btree ("id") WHERE "games"."version" > "games"."shown_version";--> statement-breakpoint
CREATE INDEX "invitations_by_user" ON "invitations" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "players_by_user" ON "players" USING btree ("user_id");