CREATE TABLE "tokens" (
	"serial" text PRIMARY KEY NOT NULL,
	"game_id" text NOT NULL,
	"application_id" text NOT NULL,
	"token" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"pressed" text,
	"posts" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "kind" text DEFAULT 'person' NOT NULL;--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "team" smallint;--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "sponsor" smallint;--> statement-breakpoint
ALTER TABLE "results" ADD COLUMN "level" text;--> statement-breakpoint
ALTER TABLE "results" ADD COLUMN "beat_computers" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "servers" ADD COLUMN "is_without_bot" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tokens_by_game" ON "tokens" USING btree ("game_id","expires_at");--> statement-breakpoint
-- Closed to the roles of public APIs, like the other tables.
ALTER TABLE "tokens" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE POLICY not_for_public_apis ON "tokens" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));--> statement-breakpoint
DO $$
DECLARE
	each_role name;
BEGIN
	FOR each_role IN SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'anonymous', 'authenticated') LOOP
		EXECUTE format('REVOKE ALL ON "tokens" FROM %I', each_role);
	END LOOP;
END $$;
