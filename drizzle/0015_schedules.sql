CREATE TABLE "daily_posts" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"language" text NOT NULL,
	"kind" text NOT NULL,
	"game_id" text NOT NULL,
	"date" text NOT NULL,
	"closed_id" text,
	"streak" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"sent_at" timestamp (3) with time zone,
	"message_id" text,
	"fingerprint" integer,
	"overflow" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"due_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "reminders" (
	"guild_id" text NOT NULL,
	"user_id" text NOT NULL,
	"active_at" timestamp (3) with time zone NOT NULL,
	"post_id" text,
	"batch" smallint,
	CONSTRAINT "reminders_guild_id_user_id_pk" PRIMARY KEY("guild_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "schedules" (
	"guild_id" text PRIMARY KEY NOT NULL,
	"channel_id" text NOT NULL,
	"language" text NOT NULL,
	"time" smallint NOT NULL,
	"pack" text,
	"role_id" text,
	"game_id" text,
	"previous_id" text,
	"post_id" text NOT NULL,
	"opened_at" timestamp (3) with time zone NOT NULL,
	"closes_at" timestamp (3) with time zone NOT NULL,
	"turned_on" text,
	"streak" integer DEFAULT 0 NOT NULL,
	"quiet_days" smallint DEFAULT 0 NOT NULL,
	"trouble" text,
	"version" integer NOT NULL,
	"due_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "streaks" (
	"guild_id" text NOT NULL,
	"user_id" text NOT NULL,
	"days" integer NOT NULL,
	CONSTRAINT "streaks_guild_id_user_id_pk" PRIMARY KEY("guild_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "daily_posts" ADD CONSTRAINT "daily_posts_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_posts" ADD CONSTRAINT "daily_posts_closed_id_games_id_fk" FOREIGN KEY ("closed_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reminders" ADD CONSTRAINT "reminders_guild_id_schedules_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."schedules"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "schedules" ADD CONSTRAINT "schedules_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "streaks" ADD CONSTRAINT "streaks_guild_id_schedules_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."schedules"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "daily_posts_due" ON "daily_posts" USING btree ("due_at") WHERE "daily_posts"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "daily_posts_by_game" ON "daily_posts" USING btree ("closed_id");--> statement-breakpoint
CREATE INDEX "daily_posts_by_guild" ON "daily_posts" USING btree ("guild_id","created_at");--> statement-breakpoint
CREATE INDEX "reminders_by_person" ON "reminders" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "schedules_due" ON "schedules" USING btree ("due_at") WHERE "schedules"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "streaks_by_person" ON "streaks" USING btree ("user_id");--> statement-breakpoint
-- Closed to the roles of public APIs, like the other tables.
ALTER TABLE "schedules" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE POLICY not_for_public_apis ON "schedules" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));--> statement-breakpoint
ALTER TABLE "daily_posts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE POLICY not_for_public_apis ON "daily_posts" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));--> statement-breakpoint
ALTER TABLE "reminders" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE POLICY not_for_public_apis ON "reminders" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));--> statement-breakpoint
ALTER TABLE "streaks" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE POLICY not_for_public_apis ON "streaks" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));--> statement-breakpoint
DO $$
DECLARE
	each_role name;
BEGIN
	FOR each_role IN SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'anonymous', 'authenticated') LOOP
		EXECUTE format('REVOKE ALL ON "schedules", "daily_posts", "reminders", "streaks" FROM %I', each_role);
	END LOOP;
END $$;
