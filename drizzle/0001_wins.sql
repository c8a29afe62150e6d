ALTER TABLE "results" ALTER COLUMN "place" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "results" ADD COLUMN "won" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- A win needs a point, and nobody gets it if a kicked player shared or held the first place.
CREATE TEMPORARY TABLE "kicked_seats" AS
SELECT "id" AS "game_id", ("each"->>'seat')::int AS "seat"
FROM "games", jsonb_path_query("state", '$.seats[*] ? (@.status == "kicked")') AS "each";--> statement-breakpoint
UPDATE "results" SET "won" = true WHERE "place" = 1 AND "points" > 0 AND "game_id" NOT IN (
	SELECT "game_id" FROM "results" JOIN "kicked_seats" USING ("game_id", "seat") WHERE "place" = 1);--> statement-breakpoint
UPDATE "results" SET "place" = NULL WHERE ("game_id", "seat") IN (SELECT * FROM "kicked_seats");--> statement-breakpoint
UPDATE "results" SET "place" = 1 + (
	SELECT count(*) FROM "results" AS "other"
	WHERE "other"."game_id" = "results"."game_id" AND "other"."place" IS NOT NULL AND "other"."points" > "results"."points")
WHERE "place" IS NOT NULL AND "game_id" IN (SELECT "game_id" FROM "kicked_seats");--> statement-breakpoint
DROP TABLE "kicked_seats";
