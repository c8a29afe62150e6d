CREATE TABLE "game_parts" (
	"game_id" text NOT NULL,
	"name" text NOT NULL,
	"items" jsonb NOT NULL,
	CONSTRAINT "game_parts_game_id_name_pk" PRIMARY KEY("game_id","name")
);
--> statement-breakpoint
ALTER TABLE "game_parts" ADD CONSTRAINT "game_parts_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
-- Closed to the roles of public APIs, like the other tables.
ALTER TABLE "game_parts" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE POLICY not_for_public_apis ON "game_parts" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));--> statement-breakpoint
DO $$
DECLARE
	each_role name;
BEGIN
	FOR each_role IN SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'anonymous', 'authenticated') LOOP
		EXECUTE format('REVOKE ALL ON "game_parts" FROM %I', each_role);
	END LOOP;
END $$;
