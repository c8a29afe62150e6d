-- Written by `npm run fixture`. Every later version must open it.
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
CREATE TABLE "invitations" (
	"game_id" text NOT NULL,
	"user_id" text NOT NULL,
	CONSTRAINT "invitations_game_id_user_id_pk" PRIMARY KEY("game_id","user_id")
);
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
CREATE TABLE "mails" (
	"serial" text PRIMARY KEY NOT NULL,
	"game_id" text NOT NULL,
	"user_id" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"attempt" integer DEFAULT 0 NOT NULL,
	"content" jsonb NOT NULL
);
CREATE TABLE "packs" (
	"guild_id" text NOT NULL,
	"print" text NOT NULL,
	"name" text NOT NULL,
	"categories" jsonb NOT NULL,
	CONSTRAINT "packs_guild_id_print_pk" PRIMARY KEY("guild_id","print")
);
CREATE TABLE "players" (
	"game_id" text NOT NULL,
	"seat" smallint NOT NULL,
	"user_id" text,
	"name" text NOT NULL,
	CONSTRAINT "players_game_id_seat_pk" PRIMARY KEY("game_id","seat")
);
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
CREATE TABLE "servers" (
	"guild_id" text PRIMARY KEY NOT NULL,
	"removed_at" timestamp (3) with time zone,
	"defaults" jsonb,
	"uses_precedents" boolean DEFAULT true NOT NULL
);
ALTER TABLE "entries" ADD CONSTRAINT "entries_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "mails" ADD CONSTRAINT "mails_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "packs" ADD CONSTRAINT "packs_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "players" ADD CONSTRAINT "players_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "precedents" ADD CONSTRAINT "precedents_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;
ALTER TABLE "results" ADD CONSTRAINT "results_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;
CREATE UNIQUE INDEX "games_one_live_per_channel" ON "games" USING btree ("channel_id") WHERE "games"."finished_at" is null;
CREATE INDEX "games_by_guild" ON "games" USING btree ("guild_id","finished_at");
CREATE INDEX "games_finished" ON "games" USING btree ("finished_at") WHERE "games"."finished_at" is not null;
CREATE INDEX "games_due" ON "games" USING btree ("due_at") WHERE "games"."due_at" is not null;
CREATE INDEX "games_undelivered" ON "games" USING btree ("id") WHERE "games"."version" > "games"."shown_version";
CREATE INDEX "invitations_by_user" ON "invitations" USING btree ("user_id");
CREATE INDEX "mail_counts_by_game" ON "mail_counts" USING btree ("game_id");
CREATE INDEX "mail_counts_by_guild" ON "mail_counts" USING btree ("guild_id");
CREATE INDEX "mail_counts_by_user" ON "mail_counts" USING btree ("user_id");
CREATE INDEX "mail_counts_by_sender" ON "mail_counts" USING btree ("sender_hash");
CREATE INDEX "mail_counts_by_mailbox" ON "mail_counts" USING btree ("mailbox_hash");
CREATE INDEX "mails_due" ON "mails" USING btree ("due_at");
CREATE INDEX "players_by_user" ON "players" USING btree ("user_id");
CREATE INDEX "precedents_by_entry" ON "precedents" USING btree ("guild_id","print");
CREATE INDEX "precedents_by_age" ON "precedents" USING btree ("guild_id","settled_at");
CREATE INDEX "results_by_person" ON "results" USING btree ("guild_id","user_id","finished_at");
ALTER TABLE "results" ALTER COLUMN "place" DROP NOT NULL;
ALTER TABLE "results" ADD COLUMN "won" boolean DEFAULT false NOT NULL;
-- A win needs a point, and nobody gets it if a kicked player shared or held the first place.
CREATE TEMPORARY TABLE "kicked_seats" AS
SELECT "id" AS "game_id", ("each"->>'seat')::int AS "seat"
FROM "games", jsonb_path_query("state", '$.seats[*] ? (@.status == "kicked")') AS "each";
UPDATE "results" SET "won" = true WHERE "place" = 1 AND "points" > 0 AND "game_id" NOT IN (
	SELECT "game_id" FROM "results" JOIN "kicked_seats" USING ("game_id", "seat") WHERE "place" = 1);
UPDATE "results" SET "place" = NULL WHERE ("game_id", "seat") IN (SELECT * FROM "kicked_seats");
UPDATE "results" SET "place" = 1 + (
	SELECT count(*) FROM "results" AS "other"
	WHERE "other"."game_id" = "results"."game_id" AND "other"."place" IS NOT NULL AND "other"."points" > "results"."points")
WHERE "place" IS NOT NULL AND "game_id" IN (SELECT "game_id" FROM "kicked_seats");
DROP TABLE "kicked_seats";
-- Supabase serves every table in "public" to whoever has a project's public key, as the roles "anon" and
-- "authenticated", unless row level security is on. Neon's Data API calls the first role "anonymous".
-- The tables' owner is exempt. The policy keeps the access of any other role that the host has granted it to, which
-- would otherwise see empty tables and make empty backups.
DO $$
DECLARE
	api_roles CONSTANT name[] := '{anon,anonymous,authenticated}';
	each_table name;
	each_role name;
BEGIN
	FOREACH each_table IN ARRAY '{entries,games,invitations,mail_counts,mails,packs,players,precedents,results,servers}'::name[] LOOP
		EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY', each_table);
		EXECUTE format('CREATE POLICY not_for_public_apis ON %I USING (current_user <> ALL (%L::name[]))', each_table, api_roles);
		-- Row level security does not cover TRUNCATE.
		FOR each_role IN SELECT rolname FROM pg_roles WHERE rolname = ANY (api_roles) LOOP
			EXECUTE format('REVOKE ALL ON %I FROM %I', each_table, each_role);
		END LOOP;
	END LOOP;
END $$;
ALTER TABLE "entries" ADD COLUMN "is_doubled" boolean DEFAULT false NOT NULL;
ALTER TABLE "entries" ADD COLUMN "is_favourite" boolean DEFAULT false NOT NULL;
ALTER TABLE "entries" ADD COLUMN "penalty" smallint DEFAULT 0 NOT NULL;
ALTER TABLE "results" ADD COLUMN "score" integer;
ALTER TABLE "results" ADD COLUMN "category_names" text[];
ALTER TABLE "results" ADD COLUMN "category_rounds" smallint[];
-- Until now every game had the standard points, and the same categories in all its rounds.
UPDATE "results" SET "score" = "points",
	"category_rounds" = array_fill("rounds", ARRAY[cardinality("category_keys")]),
	"category_names" = coalesce((
		SELECT array_agg("name" #>> '{}') FROM "games", jsonb_path_query("settings", '$.categories[*]') AS "name"
		WHERE "id" = "game_id"), "category_keys");
ALTER TABLE "results" ALTER COLUMN "score" SET NOT NULL,
	ALTER COLUMN "category_names" SET NOT NULL, ALTER COLUMN "category_rounds" SET NOT NULL;
CREATE TABLE "tokens" (
	"serial" text PRIMARY KEY NOT NULL,
	"game_id" text NOT NULL,
	"application_id" text NOT NULL,
	"token" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"pressed" text,
	"posts" jsonb NOT NULL
);
ALTER TABLE "players" ADD COLUMN "kind" text DEFAULT 'person' NOT NULL;
ALTER TABLE "players" ADD COLUMN "team" smallint;
ALTER TABLE "players" ADD COLUMN "sponsor" smallint;
ALTER TABLE "results" ADD COLUMN "level" text;
ALTER TABLE "results" ADD COLUMN "beat_computers" boolean DEFAULT false NOT NULL;
ALTER TABLE "servers" ADD COLUMN "is_without_bot" boolean DEFAULT false NOT NULL;
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;
CREATE INDEX "tokens_by_game" ON "tokens" USING btree ("game_id","expires_at");
-- Closed to the roles of public APIs, like the other tables.
ALTER TABLE "tokens" ENABLE ROW LEVEL SECURITY;
CREATE POLICY not_for_public_apis ON "tokens" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));
DO $$
DECLARE
	each_role name;
BEGIN
	FOR each_role IN SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'anonymous', 'authenticated') LOOP
		EXECUTE format('REVOKE ALL ON "tokens" FROM %I', each_role);
	END LOOP;
END $$;
CREATE TABLE "leaderboards" (
	"message_id" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"heading" jsonb NOT NULL,
	"ranks" jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"due_at" timestamp (3) with time zone
);
ALTER TABLE "leaderboards" ADD CONSTRAINT "leaderboards_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;
CREATE INDEX "leaderboards_due" ON "leaderboards" USING btree ("due_at") WHERE "leaderboards"."due_at" is not null;
-- Closed to the roles of public APIs, like the other tables.
ALTER TABLE "leaderboards" ENABLE ROW LEVEL SECURITY;
CREATE POLICY not_for_public_apis ON "leaderboards" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));
DO $$
DECLARE
	each_role name;
BEGIN
	FOR each_role IN SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'anonymous', 'authenticated') LOOP
		EXECUTE format('REVOKE ALL ON "leaderboards" FROM %I', each_role);
	END LOOP;
END $$;
CREATE TABLE "shard_leases" (
	"holder" uuid PRIMARY KEY NOT NULL,
	"shard_ids" integer[] NOT NULL,
	"shard_count" integer NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"awake_until" timestamp (3) with time zone NOT NULL
);
-- Closed to the roles of public APIs, like the other tables.
ALTER TABLE "shard_leases" ENABLE ROW LEVEL SECURITY;
CREATE POLICY not_for_public_apis ON "shard_leases" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));
DO $$
DECLARE
	each_role name;
BEGIN
	FOR each_role IN SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'anonymous', 'authenticated') LOOP
		EXECUTE format('REVOKE ALL ON "shard_leases" FROM %I', each_role);
	END LOOP;
END $$;
ALTER TABLE "entries" ADD COLUMN "author" smallint;
-- How a game's boards travel belongs with what Discord shows of it, and not with the game.
UPDATE "games" SET "shown" = jsonb_set("shown", '{byTokens}', 'true') WHERE "state"->>'place' = 'tokens';
ALTER TABLE "results" ADD COLUMN "contest_score" smallint;
ALTER TABLE "packs" ADD COLUMN "answers" text DEFAULT '' NOT NULL;
ALTER TABLE "entries" ADD COLUMN "was_disputed" boolean DEFAULT false NOT NULL;
CREATE TABLE "game_parts" (
	"game_id" text NOT NULL,
	"name" text NOT NULL,
	"items" jsonb NOT NULL,
	CONSTRAINT "game_parts_game_id_name_pk" PRIMARY KEY("game_id","name")
);
ALTER TABLE "game_parts" ADD CONSTRAINT "game_parts_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;
-- Closed to the roles of public APIs, like the other tables.
ALTER TABLE "game_parts" ENABLE ROW LEVEL SECURITY;
CREATE POLICY not_for_public_apis ON "game_parts" USING (current_user <> ALL ('{anon,anonymous,authenticated}'::name[]));
DO $$
DECLARE
	each_role name;
BEGIN
	FOR each_role IN SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'anonymous', 'authenticated') LOOP
		EXECUTE format('REVOKE ALL ON "game_parts" FROM %I', each_role);
	END LOOP;
END $$;
CREATE SCHEMA drizzle;
CREATE TABLE drizzle.__drizzle_migrations (id serial PRIMARY KEY, hash text NOT NULL, created_at bigint);
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":1,"hash":"1fcf91a1d16b5ad075c3489a9c6582c2ee48dd9b39b6902d4a877913e68e149d","created_at":1798191038233}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":2,"hash":"922cb794ac1d72721d2fa93dd91a36636146944c41a401fd9c34c3003e35cf56","created_at":1798221581426}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":3,"hash":"fc12b308a0fae3150370de11bb22053350af620954b5d157454e2cd7c29374c3","created_at":1798226755151}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":4,"hash":"f081aaf77c76048349b47b171f338eca48b732544b40565813a317e0decd7fd1","created_at":1798228048963}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":5,"hash":"3a30dca2eafb403011d0f4b4970bf764176747c40f09f73acbd46a3dbb753515","created_at":1798229080636}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":6,"hash":"6008b84567d28e01587da88421e174d9bde2d565fdd6a98e02330580df29d7bc","created_at":1798556769091}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":7,"hash":"99f64560c19d6a88022f6c2bfc5627e05543a31a165680cfb8a618f7174a9acf","created_at":1798557184649}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":8,"hash":"b42ae171bfc6d41bc9a765580344cb12cf8bcc8e73e9409532b26bc4466e87e5","created_at":1798557686913}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":9,"hash":"b3a64bca0f27491ffc1b7ad2bb84bdde1b17db09adfb76c8f7d9fdadd03a13fd","created_at":1798559364607}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":10,"hash":"e1fb03829b9bcf4299a6547dacd147af1afa419ec814f4e84b0a0dd9afa3cf96","created_at":1798568390996}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":11,"hash":"b2bca4712503414965c4aaced813b5e84d6b53ed8bbf64a41eb264bbdaedc454","created_at":1798569465918}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":12,"hash":"590fda10956d018084bc745773405dece084df2d0352a9ee8207b08dcf334021","created_at":1798570831677}');
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":13,"hash":"0e5be278c6b1bb36ecbebc8ed6a053c2929c2d62116dacbc3d086a9b158d30e8","created_at":1798693222298}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"ADU69F","guild_id":"1456074443984863232","channel_id":"1456074443980800000","serial":"1456074443980800016","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":3,"shown_version":3,"format":4,"settings":{"form": "box", "fresh": 0, "level": "normal", "teams": 0, "hosted": false, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "computers": 0, "categories": ["City"], "houseRules": [], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"hurry": null, "kicks": [], "seats": [{"kind": "person", "seat": 0, "side": 0, "hosts": false, "absent": false, "rounds": [], "status": "playing", "lastRequestNumber": null}, {"kind": "person", "seat": 1, "side": 1, "hosts": false, "absent": false, "rounds": [], "status": "playing", "lastRequestNumber": "1456074443980800019"}, {"kind": "person", "seat": 2, "side": 2, "hosts": false, "absent": false, "rounds": [], "status": "playing", "lastRequestNumber": "1456074443980800020"}], "stage": {"phase": "lobby"}, "stops": [], "hidden": [], "contest": [], "evening": null, "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [], "inherited": false, "initiator": 0, "pingCount": 0, "slowForms": [], "usedLetters": [], "scoredRounds": 0, "waitingSince": 1767225600000, "categoriesByRound": []},"shown":{"dm": null, "posts": {"dms": 0, "boards": 1}, "boards": [{"key": "lobby:0", "settled": false, "channelId": "1456074443980800000", "messageId": "1456074443980800018", "fingerprint": 1299244463}], "format": 4, "blocked": false, "byTokens": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"RNHYDT","guild_id":"1456074443984863232","channel_id":"1456074443980800001","serial":"1456074443980800021","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:01:00+00:00","version":11,"shown_version":11,"format":4,"settings":{"form": "box", "fresh": 0, "level": "normal", "teams": 0, "hosted": false, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "computers": 0, "categories": ["City"], "houseRules": [], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": 600},"state":{"hurry": {"by": 0, "deadline": 1767225660000}, "kicks": [], "seats": [{"kind": "person", "seat": 0, "side": 0, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800038"}, {"kind": "person", "seat": 1, "side": 1, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800037"}, {"kind": "person", "seat": 2, "side": 2, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800025"}], "stage": {"phase": "writing", "round": {"late": [], "seed": 0.5822296941570144, "acted": [0, 1], "letter": "M", "number": 1, "sheets": [{"seat": 0, "passed": true, "authors": [], "entries": ["Mville"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 1, "passed": true, "authors": [], "entries": ["Mville"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 2, "passed": false, "authors": [], "entries": [""], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}], "styles": ["places"], "skipped": null, "admitted": [], "declined": [], "skipDraw": 0, "pingCount": 0, "skipVotes": [], "startedAt": 1767225600000, "precedents": [], "lastLateNumber": 0}, "deadline": 1767226200000, "stopFrom": null, "computerStop": null}, "stops": [], "hidden": [], "contest": [], "evening": null, "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1], "inherited": false, "initiator": 0, "pingCount": 1, "slowForms": [], "usedLetters": ["M"], "scoredRounds": 0, "waitingSince": 1767225600000, "categoriesByRound": [["City"]]},"shown":{"dm": null, "posts": {"dms": 0, "boards": 3}, "boards": [{"key": "writing:1:0", "settled": false, "channelId": "1456074443980800001", "formRound": 1, "messageId": "1456074443980800027", "fingerprint": 1734178842}, {"key": "writing:1:1", "settled": false, "channelId": "1456074443980800001", "messageId": "1456074443980800039", "fingerprint": 1289136438}], "format": 4, "blocked": false, "byTokens": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"3UR49X","guild_id":"1456074443984863232","channel_id":"1456074443980800002","serial":"1456074443980800040","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:00:10+00:00","version":7,"shown_version":7,"format":4,"settings":{"form": "box", "fresh": 0, "level": "normal", "teams": 0, "hosted": false, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "computers": 0, "categories": ["City"], "houseRules": [], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"hurry": null, "kicks": [], "seats": [{"kind": "person", "seat": 0, "side": 0, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800052"}, {"kind": "person", "seat": 1, "side": 1, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800043"}, {"kind": "person", "seat": 2, "side": 2, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800044"}], "stage": {"phase": "grace", "round": {"late": [], "seed": 0.9666113629781694, "acted": [0], "letter": "M", "number": 1, "sheets": [{"seat": 0, "passed": false, "authors": [], "entries": ["Mville"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 1, "passed": false, "authors": [], "entries": [""], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 2, "passed": false, "authors": [], "entries": [""], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}], "styles": ["places"], "skipped": null, "admitted": [], "declined": [], "skipDraw": 0, "pingCount": 0, "skipVotes": [], "startedAt": 1767225600000, "precedents": [], "lastLateNumber": 0}, "ending": {"at": 1767225600000, "by": 0, "cause": "stop", "byMember": 0}, "pending": [1, 2], "deadline": 1767225610000}, "stops": [], "hidden": [], "contest": [], "evening": null, "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0], "inherited": false, "initiator": 0, "pingCount": 0, "slowForms": [], "usedLetters": ["M"], "scoredRounds": 0, "waitingSince": 1767225600000, "categoriesByRound": [["City"]]},"shown":{"dm": null, "posts": {"dms": 0, "boards": 3}, "boards": [{"key": "writing:1:0", "settled": false, "channelId": "1456074443980800002", "formRound": 1, "messageId": "1456074443980800046", "fingerprint": 1734178842}, {"key": "grace:1:0", "settled": false, "channelId": "1456074443980800002", "messageId": "1456074443980800053", "fingerprint": 1410657869}], "format": 4, "blocked": false, "byTokens": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"JP6V67","guild_id":"1456074443984863232","channel_id":"1456074443980800003","serial":"1456074443980800054","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":12,"shown_version":12,"format":4,"settings":{"form": "box", "fresh": 0, "level": "normal", "teams": 0, "hosted": false, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "computers": 0, "categories": ["City"], "houseRules": [], "inviteOnly": false, "graceSeconds": 0, "timeoutSeconds": null},"state":{"hurry": null, "kicks": [], "seats": [{"kind": "person", "seat": 0, "side": 0, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800070"}, {"kind": "person", "seat": 1, "side": 1, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800076"}, {"kind": "person", "seat": 2, "side": 2, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800077"}], "stage": {"phase": "rating", "round": {"late": [{"seat": 2, "number": 1, "authors": [], "entries": ["Kburg"], "lateByMs": 0}], "seed": 0.16471293296884415, "acted": [0, 2, 1], "letter": "K", "number": 1, "sheets": [{"seat": 0, "passed": false, "authors": [], "entries": ["Kville"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 1, "passed": false, "authors": [], "entries": ["Kburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 2, "passed": false, "authors": [], "entries": [""], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}], "styles": ["places"], "skipped": null, "admitted": [], "declined": [], "skipDraw": 0, "pingCount": 0, "skipVotes": [], "startedAt": 1767225600000, "precedents": [], "lastLateNumber": 1}, "ending": {"at": 1767225600000, "by": 0, "cause": "stop", "byMember": 0}, "judging": {"lines": [[{"key": "kburg", "hint": {"kind": "unknown"}, "text": "Kburg", "hidden": false, "writers": [1]}, {"key": "kville", "hint": {"kind": "unknown"}, "text": "Kville", "hidden": false, "writers": [0]}]], "changes": 0, "ratings": [{"seat": 1, "newLines": null, "verdicts": [null], "confirmed": true, "favourite": null, "ownChanges": 0, "hasResetOthers": false}], "rulings": [], "suggested": [[0, 1]], "byMajority": false}}, "stops": [], "hidden": [], "contest": [], "evening": null, "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 2, 1], "inherited": false, "initiator": 0, "pingCount": 0, "slowForms": [], "usedLetters": ["K"], "scoredRounds": 0, "waitingSince": 1767225600000, "categoriesByRound": [["City"]]},"shown":{"dm": null, "posts": {"dms": 0, "boards": 3}, "boards": [{"key": "rating:1:0", "settled": false, "channelId": "1456074443980800003", "messageId": "1456074443980800071", "fingerprint": 1814458189}], "format": 4, "blocked": false, "byTokens": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"46J7NK","guild_id":"1456074443984863232","channel_id":"1456074443980800004","serial":"1456074443980800081","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":15,"shown_version":15,"format":4,"settings":{"form": "box", "fresh": 0, "level": "normal", "teams": 0, "hosted": false, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "rounds": 2, "letters": ["K", "M"], "scoring": "table", "language": "en", "computers": 0, "categories": ["City"], "houseRules": [], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"hurry": null, "kicks": [], "seats": [{"kind": "person", "seat": 0, "side": 0, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800110"}, {"kind": "person", "seat": 1, "side": 1, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800097"}, {"kind": "person", "seat": 2, "side": 2, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800101"}], "stage": {"phase": "rating", "round": {"late": [], "seed": 0.5148929052589893, "acted": [0, 1, 2], "letter": "M", "number": 1, "sheets": [{"seat": 0, "passed": true, "authors": [], "entries": ["Mville"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 1, "passed": true, "authors": [], "entries": ["Mburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 2, "passed": true, "authors": [], "entries": ["Mburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}], "styles": ["places"], "skipped": null, "admitted": [], "declined": [], "skipDraw": 0, "pingCount": 0, "skipVotes": [], "startedAt": 1767225600000, "precedents": [], "lastLateNumber": 0}, "ending": {"at": 1767225600000, "by": null, "cause": "passed", "byMember": null}, "judging": {"lines": [[{"key": "mburg", "hint": {"kind": "unknown"}, "text": "Mburg", "hidden": false, "writers": [1, 2]}, {"key": "mville", "hint": {"kind": "unknown"}, "text": "Mville", "hidden": false, "writers": [0]}]], "changes": 1, "ratings": [{"seat": 0, "newLines": null, "verdicts": [null], "confirmed": true, "favourite": null, "ownChanges": 1, "hasResetOthers": false}, {"seat": 1, "newLines": null, "verdicts": [null], "confirmed": false, "favourite": null, "ownChanges": 0, "hasResetOthers": false}, {"seat": 2, "newLines": null, "verdicts": [null], "confirmed": false, "favourite": null, "ownChanges": 0, "hasResetOthers": false}], "rulings": [], "suggested": [[0, null]], "byMajority": false}}, "stops": [], "hidden": [], "contest": [], "evening": null, "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 2], "inherited": false, "initiator": 0, "pingCount": 0, "slowForms": [], "usedLetters": ["M"], "scoredRounds": 0, "waitingSince": 1767225600000, "categoriesByRound": [["City"]]},"shown":{"dm": null, "posts": {"dms": 0, "boards": 3}, "boards": [{"key": "rating:1:0", "settled": false, "channelId": "1456074443980800004", "messageId": "1456074443980800102", "fingerprint": 1344052421}], "format": 4, "blocked": false, "byTokens": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"N2WTUD","guild_id":"1456074443984863232","channel_id":"1456074443980800005","serial":"1456074443980800111","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":19,"shown_version":19,"format":4,"settings":{"form": "box", "fresh": 0, "level": "normal", "teams": 0, "hosted": false, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "computers": 0, "categories": ["City"], "houseRules": [], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"hurry": null, "kicks": [], "seats": [{"kind": "person", "seat": 0, "side": 0, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800151"}, {"kind": "person", "seat": 1, "side": 1, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800147"}, {"kind": "person", "seat": 2, "side": 2, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800141"}], "stage": {"phase": "ruling", "round": {"late": [], "seed": 0.6094846234701037, "acted": [0, 1, 2], "letter": "M", "number": 1, "sheets": [{"seat": 0, "passed": true, "authors": [], "entries": ["Mville"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 1, "passed": true, "authors": [], "entries": ["Mburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 2, "passed": true, "authors": [], "entries": ["Mburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}], "styles": ["places"], "skipped": null, "admitted": [], "declined": [], "skipDraw": 0, "pingCount": 0, "skipVotes": [], "startedAt": 1767225600000, "precedents": [], "lastLateNumber": 0}, "ending": {"at": 1767225600000, "by": null, "cause": "passed", "byMember": null}, "judging": {"lines": [[{"key": "mburg", "hint": {"kind": "unknown"}, "text": "Mburg", "hidden": false, "writers": [1, 2]}, {"key": "mville", "hint": {"kind": "unknown"}, "text": "Mville", "hidden": false, "writers": [0]}]], "changes": 0, "ratings": [{"seat": 2, "newLines": null, "verdicts": [[null, null]], "confirmed": true, "favourite": null, "ownChanges": 0, "hasResetOthers": false}, {"seat": 0, "newLines": null, "verdicts": [null], "confirmed": true, "favourite": null, "ownChanges": 0, "hasResetOthers": false}, {"seat": 1, "newLines": null, "verdicts": [null], "confirmed": true, "favourite": null, "ownChanges": 0, "hasResetOthers": false}], "rulings": [{"by": 0, "yes": true, "question": {"line": 0, "other": null, "category": 0}, "wholesale": false}], "suggested": [[0, 1]], "byMajority": false}}, "stops": [], "hidden": [], "contest": [], "evening": null, "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 2], "inherited": false, "initiator": 0, "pingCount": 0, "slowForms": [], "usedLetters": ["M"], "scoredRounds": 0, "waitingSince": 1767225600000, "categoriesByRound": [["City"]]},"shown":{"dm": {"sent": {"channelId": "1456074443980800149", "messageId": "1456074443980800150", "fingerprint": 1127870136}, "round": 1, "userId": "1456074443980800010"}, "posts": {"dms": 1, "boards": 4}, "boards": [{"key": "ruling:1:0", "settled": false, "channelId": "1456074443980800005", "messageId": "1456074443980800148", "fingerprint": 1845397071}], "format": 4, "blocked": false, "byTokens": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"PU3Q2C","guild_id":"1456074443984863232","channel_id":"1456074443980800006","serial":"1456074443980800152","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":18,"shown_version":18,"format":4,"settings":{"form": "box", "fresh": 0, "level": "normal", "teams": 0, "hosted": false, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "computers": 0, "categories": ["City"], "houseRules": [], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"hurry": null, "kicks": [], "seats": [{"kind": "person", "seat": 0, "side": 0, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800194"}, {"kind": "person", "seat": 1, "side": 1, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800182"}, {"kind": "person", "seat": 2, "side": 2, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800185"}], "stage": {"phase": "scored", "result": {"lines": [[{"key": "kburg", "hint": {"kind": "unknown"}, "text": "Kburg", "hidden": false, "writers": [1, 2]}, {"key": "#vduxt2", "text": "", "erased": {"aliases": ["vduxt2"], "fitsLetter": true}, "hidden": true, "writers": [0]}]], "picks": [], "round": {"late": [], "seed": 0.19185895481699097, "acted": [0, 1, 2], "letter": "K", "number": 1, "sheets": [{"seat": 0, "passed": true, "authors": [], "entries": [""], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 1, "passed": true, "authors": [], "entries": ["Kburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 2, "passed": true, "authors": [], "entries": ["Kburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}], "styles": ["places"], "skipped": null, "admitted": [], "declined": [], "skipDraw": 0, "pingCount": 0, "skipVotes": [], "startedAt": 1767225600000, "precedents": [], "lastLateNumber": 0}, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "disputed": [], "verdicts": [[null, 1]], "ownRulings": [], "stopCaller": null, "firstVerdicts": [[0, 1]], "precedentChanges": [{"yes": false, "question": {"line": 0, "other": null, "category": 0}}]}}, "stops": [], "hidden": ["vduxt2"], "contest": [], "evening": null, "activeAt": 1767225600000, "reopened": false, "revision": 1, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 2], "inherited": false, "initiator": 0, "pingCount": 0, "slowForms": [], "usedLetters": ["K"], "scoredRounds": 1, "waitingSince": 1767225600000, "categoriesByRound": [["City"]]},"shown":{"dm": null, "posts": {"dms": 0, "boards": 4}, "boards": [{"key": "record:1", "settled": false, "channelId": "1456074443980800006", "messageId": "1456074443980800186", "fingerprint": 1484226813}], "format": 4, "blocked": false, "byTokens": false, "revision": 1}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"G2DFVU","guild_id":"1456074443984863232","channel_id":"1456074443980800007","serial":"1456074443980800195","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":14,"shown_version":14,"format":4,"settings":{"form": "box", "fresh": 0, "level": "normal", "teams": 0, "hosted": false, "points": {"solo": 15, "unique": 10, "duplicate": 4}, "rounds": 2, "letters": ["C", "D"], "scoring": "silent", "language": "en", "computers": 0, "categories": ["City"], "houseRules": ["stop-penalty", "alliteration", "majority", "favourite"], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"hurry": null, "kicks": [], "seats": [{"kind": "person", "seat": 0, "side": 0, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800207"}, {"kind": "person", "seat": 1, "side": 1, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800220"}, {"kind": "person", "seat": 2, "side": 2, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800215"}], "stage": {"phase": "rating", "round": {"late": [], "seed": 0.7393116805419846, "acted": [0, 1, 2], "letter": "D", "number": 1, "sheets": [{"seat": 0, "passed": true, "authors": [], "entries": ["Dville"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 1, "passed": true, "authors": [], "entries": ["Dburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 2, "passed": true, "authors": [], "entries": ["Dburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}], "styles": ["places"], "skipped": null, "admitted": [], "declined": [], "skipDraw": 0, "pingCount": 0, "skipVotes": [], "startedAt": 1767225600000, "precedents": [], "lastLateNumber": 0}, "ending": {"at": 1767225600000, "by": null, "cause": "passed", "byMember": null}, "judging": {"lines": [[{"key": "dburg", "hint": {"kind": "unknown"}, "text": "Dburg", "hidden": false, "writers": [1, 2]}, {"key": "dville", "hint": {"kind": "unknown"}, "text": "Dville", "hidden": false, "writers": [0]}]], "changes": 0, "ratings": [{"seat": 1, "newLines": null, "verdicts": [null], "confirmed": false, "favourite": {"line": 1, "category": 0}, "ownChanges": 0, "hasResetOthers": false}], "rulings": [], "suggested": [[0, 1]], "byMajority": true}}, "stops": [], "hidden": [], "contest": [], "evening": null, "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 2], "inherited": false, "initiator": 0, "pingCount": 0, "slowForms": [], "usedLetters": ["D"], "scoredRounds": 0, "waitingSince": 1767225600000, "categoriesByRound": [["City"]]},"shown":{"dm": null, "posts": {"dms": 0, "boards": 3}, "boards": [{"key": "rating:1:0", "settled": false, "channelId": "1456074443980800007", "messageId": "1456074443980800216", "fingerprint": 1347806255}], "format": 4, "blocked": false, "byTokens": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"KPN69U","guild_id":"1456074443984863232","channel_id":"1456074443980800008","serial":"1456074443980800221","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":12,"shown_version":12,"format":4,"settings":{"form": "box", "fresh": 0, "level": "normal", "teams": 2, "hosted": false, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "rounds": 2, "letters": ["E", "F"], "scoring": "silent", "language": "en", "computers": 0, "categories": ["City"], "houseRules": [], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"hurry": null, "kicks": [], "seats": [{"kind": "person", "seat": 0, "side": 1, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800241"}, {"kind": "person", "seat": 4, "side": 2, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800245"}, {"kind": "person", "seat": 5, "side": 1, "hosts": false, "absent": false, "rounds": [1], "status": "playing", "lastRequestNumber": "1456074443980800225"}, {"kind": "team", "seat": 1, "given": null, "rounds": [1], "status": "playing", "sponsor": null}, {"kind": "team", "seat": 2, "given": null, "rounds": [1], "status": "playing", "sponsor": null}, {"kind": "computer", "seat": 3, "given": null, "rounds": [], "status": "left", "sponsor": null}, {"kind": "guest", "seat": 6, "given": null, "rounds": [1], "status": "playing", "sponsor": 4}], "stage": {"phase": "typing", "round": {"late": [], "seed": 0.16392240727502966, "acted": [0, 1, 4, 2], "letter": "E", "number": 1, "sheets": [{"seat": 1, "passed": true, "authors": [0], "entries": ["Eville"], "formOpen": false, "unreadBox": null, "memberForms": [{"isOpen": false, "member": 0, "clashes": [], "entries": ["Eville"], "unreadBox": null}], "alliterations": []}, {"seat": 2, "passed": true, "authors": [4], "entries": ["Eburg"], "formOpen": false, "unreadBox": null, "memberForms": [{"isOpen": false, "member": 4, "clashes": [], "entries": ["Eburg"], "unreadBox": null}], "alliterations": []}, {"seat": 6, "passed": false, "authors": [], "entries": [""], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}], "styles": ["places"], "skipped": null, "admitted": [], "declined": [], "skipDraw": 0, "pingCount": 0, "skipVotes": [], "startedAt": 1767225600000, "precedents": [], "lastLateNumber": 0}, "ending": {"at": 1767225600000, "by": null, "cause": "passed", "byMember": null}}, "stops": [], "hidden": [], "contest": [], "evening": null, "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 4, 2], "inherited": false, "initiator": 0, "pingCount": 0, "slowForms": [], "usedLetters": ["E"], "scoredRounds": 0, "waitingSince": 1767225600000, "categoriesByRound": [["City"]]},"shown":{"dm": null, "posts": {"dms": 0, "boards": 3}, "boards": [{"key": "writing:1:0", "settled": false, "channelId": "1456074443980800008", "formRound": 1, "messageId": "1456074443980800235", "fingerprint": 1734178842}, {"key": "typing:1:0", "settled": false, "channelId": "1456074443980800008", "messageId": "1456074443980800246", "fingerprint": 1502363620}], "format": 4, "blocked": false, "byTokens": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"XKPCEF","guild_id":"1456074443984863232","channel_id":"1456074443980800009","serial":"1456074443980800247","created_at":"2026-01-01T00:00:00+00:00","finished_at":"2026-01-01T00:00:00+00:00","due_at":"2026-01-01T00:10:00+00:00","version":29,"shown_version":29,"format":4,"settings":{"form": "box", "fresh": 0, "level": "normal", "teams": 0, "hosted": false, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "rounds": 2, "letters": ["A", "B"], "scoring": "silent", "language": "en", "computers": 0, "categories": ["City"], "houseRules": [], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"hurry": null, "kicks": [], "seats": [{"kind": "person", "seat": 0, "side": 0, "hosts": false, "absent": false, "rounds": [1, 2], "status": "playing", "lastRequestNumber": "1456074443980800322"}, {"kind": "person", "seat": 1, "side": 1, "hosts": false, "absent": false, "rounds": [1, 2], "status": "playing", "lastRequestNumber": "1456074443980800314"}, {"kind": "person", "seat": 2, "side": 2, "hosts": false, "absent": false, "rounds": [1, 2], "status": "playing", "lastRequestNumber": "1456074443980800318"}], "stage": {"at": 1767225600000, "cause": "played", "phase": "finished", "result": {"lines": [[{"key": "bburg", "hint": {"kind": "noWord"}, "text": "Bburg", "hidden": false, "writers": [1, 2]}, {"key": "bville", "hint": {"kind": "noWord"}, "text": "Bville", "hidden": false, "writers": [0]}]], "picks": [], "round": {"late": [], "seed": 0.03729991430290971, "acted": [0, 1, 2], "letter": "B", "number": 2, "sheets": [{"seat": 0, "passed": true, "authors": [], "entries": ["Bville"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 1, "passed": true, "authors": [], "entries": ["Bburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}, {"seat": 2, "passed": true, "authors": [], "entries": ["Bburg"], "formOpen": false, "unreadBox": null, "memberForms": [], "alliterations": []}], "styles": ["places"], "skipped": null, "admitted": [], "declined": [], "skipDraw": 0, "pingCount": 0, "skipVotes": [], "startedAt": 1767225600000, "precedents": [], "lastLateNumber": 0}, "points": {"solo": 20, "unique": 10, "duplicate": 5}, "disputed": [], "verdicts": [[0, 1]], "ownRulings": [], "stopCaller": null, "firstVerdicts": [[0, 1]], "precedentChanges": []}}, "stops": [], "hidden": [], "contest": [], "evening": null, "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 2], "inherited": false, "initiator": 0, "pingCount": 0, "slowForms": [], "usedLetters": ["A", "B"], "scoredRounds": 2, "waitingSince": 1767225600000, "categoriesByRound": [["City"], ["City"]]},"shown":{"dm": null, "posts": {"dms": 0, "boards": 7}, "boards": [{"key": "record:1", "settled": true, "channelId": "1456074443980800009", "messageId": "1456074443980800281", "fingerprint": 1494500089}, {"key": "record:2", "picture": {"name": "scoreboard-9f8d4d63e82e.png", "attached": true}, "settled": false, "channelId": "1456074443980800009", "messageId": "1456074443980800323", "fingerprint": 1401352149}], "format": 4, "blocked": false, "byTokens": false, "revision": 0}}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"PU3Q2C","round":1,"seat":1,"category":0,"letter":"K","text":"Kburg","mark":"invalid","points":0,"own_ruling":false,"corrected_from":"duplicate","hidden":false,"is_doubled":false,"is_favourite":false,"penalty":0,"author":null,"was_disputed":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"PU3Q2C","round":1,"seat":2,"category":0,"letter":"K","text":"Kburg","mark":"invalid","points":0,"own_ruling":false,"corrected_from":"duplicate","hidden":false,"is_doubled":false,"is_favourite":false,"penalty":0,"author":null,"was_disputed":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"PU3Q2C","round":1,"seat":0,"category":0,"letter":"K","text":"","mark":"solo","points":20,"own_ruling":false,"corrected_from":"unique","hidden":true,"is_doubled":false,"is_favourite":false,"penalty":0,"author":null,"was_disputed":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"XKPCEF","round":1,"seat":0,"category":0,"letter":"A","text":"Aville","mark":"unique","points":10,"own_ruling":false,"corrected_from":null,"hidden":false,"is_doubled":false,"is_favourite":false,"penalty":0,"author":null,"was_disputed":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"XKPCEF","round":1,"seat":1,"category":0,"letter":"A","text":"Aburg","mark":"duplicate","points":5,"own_ruling":false,"corrected_from":null,"hidden":false,"is_doubled":false,"is_favourite":false,"penalty":0,"author":null,"was_disputed":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"XKPCEF","round":1,"seat":2,"category":0,"letter":"A","text":"Aburg","mark":"duplicate","points":5,"own_ruling":false,"corrected_from":null,"hidden":false,"is_doubled":false,"is_favourite":false,"penalty":0,"author":null,"was_disputed":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"XKPCEF","round":2,"seat":0,"category":0,"letter":"B","text":"Bville","mark":"unique","points":10,"own_ruling":false,"corrected_from":null,"hidden":false,"is_doubled":false,"is_favourite":false,"penalty":0,"author":null,"was_disputed":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"XKPCEF","round":2,"seat":1,"category":0,"letter":"B","text":"Bburg","mark":"duplicate","points":5,"own_ruling":false,"corrected_from":null,"hidden":false,"is_doubled":false,"is_favourite":false,"penalty":0,"author":null,"was_disputed":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"XKPCEF","round":2,"seat":2,"category":0,"letter":"B","text":"Bburg","mark":"duplicate","points":5,"own_ruling":false,"corrected_from":null,"hidden":false,"is_doubled":false,"is_favourite":false,"penalty":0,"author":null,"was_disputed":false}');
INSERT INTO servers OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::servers, '{"guild_id":"1456074443984863232","removed_at":null,"defaults":null,"uses_precedents":true,"is_without_bot":false}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"ADU69F","seat":0,"user_id":"1456074443980800010","name":"Ada","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"ADU69F","seat":1,"user_id":"1456074443980800011","name":"Bob","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"ADU69F","seat":2,"user_id":"1456074443980800012","name":"Cy","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"RNHYDT","seat":0,"user_id":"1456074443980800010","name":"Ada","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"RNHYDT","seat":1,"user_id":"1456074443980800011","name":"Bob","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"RNHYDT","seat":2,"user_id":"1456074443980800012","name":"Cy","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"3UR49X","seat":0,"user_id":"1456074443980800010","name":"Ada","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"3UR49X","seat":1,"user_id":"1456074443980800011","name":"Bob","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"3UR49X","seat":2,"user_id":"1456074443980800012","name":"Cy","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"JP6V67","seat":0,"user_id":"1456074443980800010","name":"Ada","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"JP6V67","seat":1,"user_id":"1456074443980800011","name":"Bob","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"JP6V67","seat":2,"user_id":"1456074443980800012","name":"Cy","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"46J7NK","seat":0,"user_id":"1456074443980800010","name":"Ada","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"46J7NK","seat":1,"user_id":"1456074443980800011","name":"Bob","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"46J7NK","seat":2,"user_id":"1456074443980800012","name":"Cy","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"N2WTUD","seat":0,"user_id":"1456074443980800010","name":"Ada","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"N2WTUD","seat":1,"user_id":"1456074443980800011","name":"Bob","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"N2WTUD","seat":2,"user_id":"1456074443980800012","name":"Cy","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"PU3Q2C","seat":0,"user_id":"1456074443980800010","name":"Ada","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"PU3Q2C","seat":1,"user_id":"1456074443980800011","name":"Bob","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"PU3Q2C","seat":2,"user_id":"1456074443980800012","name":"Cy","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"G2DFVU","seat":0,"user_id":"1456074443980800010","name":"Ada","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"G2DFVU","seat":1,"user_id":"1456074443980800011","name":"Bob","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"G2DFVU","seat":2,"user_id":"1456074443980800012","name":"Cy","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"KPN69U","seat":0,"user_id":"1456074443980800010","name":"Ada","kind":"person","team":1,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"KPN69U","seat":1,"user_id":null,"name":"1","kind":"team","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"KPN69U","seat":2,"user_id":null,"name":"2","kind":"team","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"KPN69U","seat":3,"user_id":null,"name":"1","kind":"computer","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"KPN69U","seat":4,"user_id":"1456074443980800011","name":"Bob","kind":"person","team":2,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"KPN69U","seat":5,"user_id":"1456074443980800012","name":"Cy","kind":"person","team":1,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"KPN69U","seat":6,"user_id":null,"name":"Oma","kind":"guest","team":null,"sponsor":4}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"XKPCEF","seat":0,"user_id":"1456074443980800010","name":"Ada","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"XKPCEF","seat":1,"user_id":"1456074443980800011","name":"Bob","kind":"person","team":null,"sponsor":null}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"XKPCEF","seat":2,"user_id":"1456074443980800012","name":"Cy","kind":"person","team":null,"sponsor":null}');
INSERT INTO precedents OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::precedents, '{"guild_id":"1456074443984863232","id":"en.3tiqte.K.6s8dl4.","language":"en","category":"City","letter":"K","text":"Kburg","print":"6s8dl4","other_text":null,"other_print":null,"yes":false,"keys":"city kburg ","settled_at":"2026-01-01T00:00:00+00:00"}');
INSERT INTO results OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::results, '{"game_id":"XKPCEF","seat":0,"guild_id":"1456074443984863232","finished_at":"2026-01-01T00:00:00+00:00","user_id":"1456074443980800010","place":1,"alone":false,"rounds":2,"points":20,"solos":0,"category_keys":["city"],"category_points":[20],"won":true,"score":20,"category_names":["City"],"category_rounds":[2],"level":null,"beat_computers":false,"contest_score":null}');
INSERT INTO results OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::results, '{"game_id":"XKPCEF","seat":1,"guild_id":"1456074443984863232","finished_at":"2026-01-01T00:00:00+00:00","user_id":"1456074443980800011","place":2,"alone":false,"rounds":2,"points":10,"solos":0,"category_keys":["city"],"category_points":[10],"won":false,"score":10,"category_names":["City"],"category_rounds":[2],"level":null,"beat_computers":false,"contest_score":null}');
INSERT INTO results OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::results, '{"game_id":"XKPCEF","seat":2,"guild_id":"1456074443984863232","finished_at":"2026-01-01T00:00:00+00:00","user_id":"1456074443980800012","place":2,"alone":false,"rounds":2,"points":10,"solos":0,"category_keys":["city"],"category_points":[10],"won":false,"score":10,"category_names":["City"],"category_rounds":[2],"level":null,"beat_computers":false,"contest_score":null}');
SELECT setval('drizzle.__drizzle_migrations_id_seq', 13);
