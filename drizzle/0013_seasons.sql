CREATE TABLE "season_days" (
	"game_id" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"month" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "season_ranks" (
	"guild_id" text NOT NULL,
	"month" text NOT NULL,
	"user_id" text NOT NULL,
	"points" smallint NOT NULL,
	"wins" smallint NOT NULL,
	"days" smallint NOT NULL,
	"place" integer,
	CONSTRAINT "season_ranks_guild_id_month_user_id_pk" PRIMARY KEY("guild_id","month","user_id")
);
--> statement-breakpoint
CREATE TABLE "season_roles" (
	"guild_id" text NOT NULL,
	"role_id" text NOT NULL,
	"user_id" text NOT NULL,
	"month" text NOT NULL,
	"state" text NOT NULL,
	CONSTRAINT "season_roles_guild_id_role_id_user_id_pk" PRIMARY KEY("guild_id","role_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "seasons" (
	"guild_id" text NOT NULL,
	"month" text NOT NULL,
	"channel_id" text NOT NULL,
	"language" text NOT NULL,
	"role_id" text,
	"role_outcome" text,
	"days" smallint DEFAULT 0 NOT NULL,
	"frozen_at" timestamp (3) with time zone,
	"awaits_announcement" boolean DEFAULT false NOT NULL,
	"message_id" text,
	"version" integer DEFAULT 1 NOT NULL,
	"due_at" timestamp (3) with time zone,
	CONSTRAINT "seasons_guild_id_month_pk" PRIMARY KEY("guild_id","month")
);
--> statement-breakpoint
ALTER TABLE "servers" ADD COLUMN "zone" text;--> statement-breakpoint
ALTER TABLE "season_days" ADD CONSTRAINT "season_days_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "season_days" ADD CONSTRAINT "season_days_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "season_ranks" ADD CONSTRAINT "season_ranks_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "season_roles" ADD CONSTRAINT "season_roles_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seasons" ADD CONSTRAINT "seasons_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "season_days_by_season" ON "season_days" USING btree ("guild_id","month");--> statement-breakpoint
CREATE INDEX "season_ranks_by_person" ON "season_ranks" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "seasons_due" ON "seasons" USING btree ("due_at") WHERE "seasons"."due_at" is not null;--> statement-breakpoint
-- Closed to the roles of public APIs, like the other tables.
ALTER TABLE "seasons" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE POLICY not_for_public_apis ON "seasons" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));--> statement-breakpoint
ALTER TABLE "season_days" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE POLICY not_for_public_apis ON "season_days" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));--> statement-breakpoint
ALTER TABLE "season_ranks" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE POLICY not_for_public_apis ON "season_ranks" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));--> statement-breakpoint
ALTER TABLE "season_roles" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE POLICY not_for_public_apis ON "season_roles" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));--> statement-breakpoint
DO $$
DECLARE
	each_role name;
BEGIN
	FOR each_role IN SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'anonymous', 'authenticated') LOOP
		EXECUTE format('REVOKE ALL ON "seasons", "season_days", "season_ranks", "season_roles" FROM %I', each_role);
	END LOOP;
END $$;
