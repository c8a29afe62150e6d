ALTER TABLE "entries" ADD COLUMN "is_doubled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "is_favourite" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "entries" ADD COLUMN "penalty" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "results" ADD COLUMN "score" integer;--> statement-breakpoint
ALTER TABLE "results" ADD COLUMN "category_names" text[];--> statement-breakpoint
ALTER TABLE "results" ADD COLUMN "category_rounds" smallint[];--> statement-breakpoint
-- Until now every game had the standard points, and the same categories in all its rounds.
UPDATE "results" SET "score" = "points",
	"category_rounds" = array_fill("rounds", ARRAY[cardinality("category_keys")]),
	"category_names" = coalesce((
		SELECT array_agg("name" #>> '{}') FROM "games", jsonb_path_query("settings", '$.categories[*]') AS "name"
		WHERE "id" = "game_id"), "category_keys");--> statement-breakpoint
ALTER TABLE "results" ALTER COLUMN "score" SET NOT NULL,
	ALTER COLUMN "category_names" SET NOT NULL, ALTER COLUMN "category_rounds" SET NOT NULL;
