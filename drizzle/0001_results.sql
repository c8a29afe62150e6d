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
ALTER TABLE "results" ADD CONSTRAINT "results_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "results_by_person" ON "results" USING btree ("guild_id","user_id","finished_at");