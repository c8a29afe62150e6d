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
CREATE SCHEMA drizzle;
CREATE TABLE drizzle.__drizzle_migrations (id serial PRIMARY KEY, hash text NOT NULL, created_at bigint);
INSERT INTO drizzle.__drizzle_migrations OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::drizzle.__drizzle_migrations, '{"id":1,"hash":"1fcf91a1d16b5ad075c3489a9c6582c2ee48dd9b39b6902d4a877913e68e149d","created_at":1798191038233}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"ADU69F","guild_id":"1456074443984863232","channel_id":"1456074443980800000","serial":"1456074443980800014","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":3,"shown_version":3,"format":1,"settings":{"form": "box", "hosted": false, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "categories": ["City"], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"calls": 0, "drawn": [], "hurry": null, "seats": [{"seat": 0, "hosts": false, "absent": false, "status": "playing", "lastSerial": null}, {"seat": 1, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800017"}, {"seat": 2, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800018"}], "stage": {"phase": "lobby"}, "hidden": [], "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [], "initiator": 0, "scoredRounds": 0, "waitingSince": 1767225600000},"shown":{"dm": null, "posts": {"dms": 0, "boards": 1}, "boards": [{"key": "lobby:0", "print": 1299244463, "settled": false, "channelId": "1456074443980800000", "messageId": "1456074443980800016"}], "blocked": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"JP6V67","guild_id":"1456074443984863232","channel_id":"1456074443980800003","serial":"1456074443980800052","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":9,"shown_version":9,"format":1,"settings":{"form": "box", "hosted": false, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "categories": ["City"], "inviteOnly": false, "graceSeconds": 0, "timeoutSeconds": null},"state":{"calls": 0, "drawn": ["K"], "hurry": null, "seats": [{"seat": 0, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800068"}, {"seat": 1, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800072"}, {"seat": 2, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800073"}], "stage": {"phase": "rating", "round": {"late": [{"seat": 2, "entries": ["Kburg"], "lateByMs": 0}], "acted": [0, 1, 2], "calls": 0, "letter": "K", "number": 1, "sheets": [{"seat": 0, "passed": false, "entries": ["Kville"], "unreadBox": null}, {"seat": 1, "passed": false, "entries": ["Kburg"], "unreadBox": null}, {"seat": 2, "passed": false, "entries": [""], "unreadBox": null}], "skipped": null, "admitted": [], "skipVotes": [], "precedents": []}, "ending": {"at": 1767225600000, "by": 0, "cause": "stop"}, "judging": {"lines": [[{"key": "kburg", "hint": {"kind": "unknown"}, "text": "Kburg", "hidden": false, "writers": [1]}, {"key": "kville", "hint": {"kind": "unknown"}, "text": "Kville", "hidden": false, "writers": [0]}]], "ratings": [{"seat": 1, "verdicts": [null], "confirmed": true}], "rulings": [], "suggested": [[0, 1]]}}, "hidden": [], "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 2], "initiator": 0, "scoredRounds": 0, "waitingSince": 1767225600000},"shown":{"dm": null, "posts": {"dms": 0, "boards": 3}, "boards": [{"key": "rating:1:0", "print": 1814458189, "settled": false, "channelId": "1456074443980800003", "messageId": "1456074443980800069"}], "blocked": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"RNHYDT","guild_id":"1456074443984863232","channel_id":"1456074443980800001","serial":"1456074443980800019","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:01:00+00:00","version":9,"shown_version":9,"format":1,"settings":{"form": "box", "hosted": false, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "categories": ["City"], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": 600},"state":{"calls": 1, "drawn": ["M"], "hurry": {"by": 0, "deadline": 1767225660000}, "seats": [{"seat": 0, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800036"}, {"seat": 1, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800035"}, {"seat": 2, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800023"}], "stage": {"phase": "writing", "round": {"late": [], "acted": [0, 1], "calls": 0, "letter": "M", "number": 1, "sheets": [{"seat": 0, "passed": true, "entries": ["Mville"], "unreadBox": null}, {"seat": 1, "passed": true, "entries": ["Mville"], "unreadBox": null}, {"seat": 2, "passed": false, "entries": [""], "unreadBox": null}], "skipped": null, "admitted": [], "skipVotes": [], "precedents": []}, "deadline": 1767226200000}, "hidden": [], "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1], "initiator": 0, "scoredRounds": 0, "waitingSince": 1767225600000},"shown":{"dm": null, "posts": {"dms": 0, "boards": 3}, "boards": [{"key": "writing:1:1", "print": 1449920924, "settled": false, "channelId": "1456074443980800001", "messageId": "1456074443980800037"}], "blocked": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"3UR49X","guild_id":"1456074443984863232","channel_id":"1456074443980800002","serial":"1456074443980800038","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:00:10+00:00","version":6,"shown_version":6,"format":1,"settings":{"form": "box", "hosted": false, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "categories": ["City"], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"calls": 0, "drawn": ["M"], "hurry": null, "seats": [{"seat": 0, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800050"}, {"seat": 1, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800041"}, {"seat": 2, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800042"}], "stage": {"phase": "grace", "round": {"late": [], "acted": [0], "calls": 0, "letter": "M", "number": 1, "sheets": [{"seat": 0, "passed": false, "entries": ["Mville"], "unreadBox": null}, {"seat": 1, "passed": false, "entries": [""], "unreadBox": null}, {"seat": 2, "passed": false, "entries": [""], "unreadBox": null}], "skipped": null, "admitted": [], "skipVotes": [], "precedents": []}, "ending": {"at": 1767225600000, "by": 0, "cause": "stop"}, "pending": [1, 2], "deadline": 1767225610000}, "hidden": [], "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0], "initiator": 0, "scoredRounds": 0, "waitingSince": 1767225600000},"shown":{"dm": null, "posts": {"dms": 0, "boards": 3}, "boards": [{"key": "grace:1:0", "print": 2029804130, "settled": false, "channelId": "1456074443980800002", "messageId": "1456074443980800051"}], "blocked": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"46J7NK","guild_id":"1456074443984863232","channel_id":"1456074443980800004","serial":"1456074443980800077","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":12,"shown_version":12,"format":1,"settings":{"form": "box", "hosted": false, "rounds": 2, "letters": ["K", "M"], "scoring": "table", "language": "en", "categories": ["City"], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"calls": 0, "drawn": ["M"], "hurry": null, "seats": [{"seat": 0, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800103"}, {"seat": 1, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800093"}, {"seat": 2, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800097"}], "stage": {"phase": "rating", "round": {"late": [], "acted": [0, 1, 2], "calls": 0, "letter": "M", "number": 1, "sheets": [{"seat": 0, "passed": true, "entries": ["Mville"], "unreadBox": null}, {"seat": 1, "passed": true, "entries": ["Mburg"], "unreadBox": null}, {"seat": 2, "passed": true, "entries": ["Mburg"], "unreadBox": null}], "skipped": null, "admitted": [], "skipVotes": [], "precedents": []}, "ending": {"at": 1767225600000, "by": null, "cause": "passed"}, "judging": {"lines": [[{"key": "mburg", "hint": {"kind": "unknown"}, "text": "Mburg", "hidden": false, "writers": [1, 2]}, {"key": "mville", "hint": {"kind": "unknown"}, "text": "Mville", "hidden": false, "writers": [0]}]], "ratings": [{"seat": 0, "verdicts": [null], "confirmed": true}], "rulings": [], "suggested": [[0, null]]}}, "hidden": [], "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 2], "initiator": 0, "scoredRounds": 0, "waitingSince": 1767225600000},"shown":{"dm": null, "posts": {"dms": 0, "boards": 3}, "boards": [{"key": "rating:1:0", "print": 1673719572, "settled": false, "channelId": "1456074443980800004", "messageId": "1456074443980800098"}], "blocked": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"N2WTUD","guild_id":"1456074443984863232","channel_id":"1456074443980800005","serial":"1456074443980800104","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":16,"shown_version":16,"format":1,"settings":{"form": "box", "hosted": false, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "categories": ["City"], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"calls": 0, "drawn": ["M"], "hurry": null, "seats": [{"seat": 0, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800141"}, {"seat": 1, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800137"}, {"seat": 2, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800131"}], "stage": {"phase": "ruling", "round": {"late": [], "acted": [0, 1, 2], "calls": 0, "letter": "M", "number": 1, "sheets": [{"seat": 0, "passed": true, "entries": ["Mville"], "unreadBox": null}, {"seat": 1, "passed": true, "entries": ["Mburg"], "unreadBox": null}, {"seat": 2, "passed": true, "entries": ["Mburg"], "unreadBox": null}], "skipped": null, "admitted": [], "skipVotes": [], "precedents": []}, "ending": {"at": 1767225600000, "by": null, "cause": "passed"}, "judging": {"lines": [[{"key": "mburg", "hint": {"kind": "unknown"}, "text": "Mburg", "hidden": false, "writers": [1, 2]}, {"key": "mville", "hint": {"kind": "unknown"}, "text": "Mville", "hidden": false, "writers": [0]}]], "ratings": [{"seat": 2, "verdicts": [[null, null]], "confirmed": true}, {"seat": 0, "verdicts": [null], "confirmed": true}, {"seat": 1, "verdicts": [null], "confirmed": true}], "rulings": [{"by": 0, "yes": true, "question": {"line": 0, "other": null, "category": 0}, "wholesale": false}], "suggested": [[0, 1]]}}, "hidden": [], "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 2], "initiator": 0, "scoredRounds": 0, "waitingSince": 1767225600000},"shown":{"dm": {"sent": {"print": 1126506287, "channelId": "1456074443980800139", "messageId": "1456074443980800140"}, "round": 1, "userId": "1456074443980800008"}, "posts": {"dms": 1, "boards": 4}, "boards": [{"key": "ruling:1:0", "print": 1829040973, "settled": false, "channelId": "1456074443980800005", "messageId": "1456074443980800138"}], "blocked": false, "revision": 0}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"PU3Q2C","guild_id":"1456074443984863232","channel_id":"1456074443980800006","serial":"1456074443980800142","created_at":"2026-01-01T00:00:00+00:00","finished_at":null,"due_at":"2026-01-01T00:03:00+00:00","version":15,"shown_version":15,"format":1,"settings":{"form": "box", "hosted": false, "rounds": 2, "letters": ["K", "M"], "scoring": "silent", "language": "en", "categories": ["City"], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"calls": 0, "drawn": ["K"], "hurry": null, "seats": [{"seat": 0, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800180"}, {"seat": 1, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800169"}, {"seat": 2, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800172"}], "stage": {"phase": "scored", "result": {"lines": [[{"key": "kburg", "hint": {"kind": "unknown"}, "text": "Kburg", "hidden": false, "writers": [1, 2]}, {"key": "#vduxt2", "text": "", "erased": {"aliases": ["vduxt2"], "fitsLetter": true}, "hidden": true, "writers": [0]}]], "round": {"late": [], "acted": [0, 1, 2], "calls": 0, "letter": "K", "number": 1, "sheets": [{"seat": 0, "passed": true, "entries": [""], "unreadBox": null}, {"seat": 1, "passed": true, "entries": ["Kburg"], "unreadBox": null}, {"seat": 2, "passed": true, "entries": ["Kburg"], "unreadBox": null}], "skipped": null, "admitted": [], "skipVotes": [], "precedents": []}, "lessons": [{"yes": false, "question": {"line": 0, "other": null, "category": 0}}], "verdicts": [[null, 1]], "ownRulings": [], "firstVerdicts": [[0, 1]]}}, "hidden": ["vduxt2"], "activeAt": 1767225600000, "reopened": false, "revision": 1, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 2], "initiator": 0, "scoredRounds": 1, "waitingSince": 1767225600000},"shown":{"dm": null, "posts": {"dms": 0, "boards": 4}, "boards": [{"key": "record:1", "print": 1838831852, "settled": false, "channelId": "1456074443980800006", "messageId": "1456074443980800173"}], "blocked": false, "revision": 1}}');
INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::games, '{"id":"G2DFVU","guild_id":"1456074443984863232","channel_id":"1456074443980800007","serial":"1456074443980800181","created_at":"2026-01-01T00:00:00+00:00","finished_at":"2026-01-01T00:00:00+00:00","due_at":"2026-01-01T00:10:00+00:00","version":23,"shown_version":23,"format":1,"settings":{"form": "box", "hosted": false, "rounds": 2, "letters": ["A", "B"], "scoring": "silent", "language": "en", "categories": ["City"], "inviteOnly": false, "graceSeconds": 10, "timeoutSeconds": null},"state":{"calls": 0, "drawn": ["B", "A"], "hurry": null, "seats": [{"seat": 0, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800250"}, {"seat": 1, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800242"}, {"seat": 2, "hosts": false, "absent": false, "status": "playing", "lastSerial": "1456074443980800246"}], "stage": {"at": 1767225600000, "cause": "played", "phase": "finished", "result": {"lines": [[{"key": "aburg", "hint": {"kind": "near", "name": "Aburi"}, "text": "Aburg", "hidden": false, "writers": [1, 2]}, {"key": "aville", "hint": {"kind": "unknown"}, "text": "Aville", "hidden": false, "writers": [0]}]], "round": {"late": [], "acted": [0, 1, 2], "calls": 0, "letter": "A", "number": 2, "sheets": [{"seat": 0, "passed": true, "entries": ["Aville"], "unreadBox": null}, {"seat": 1, "passed": true, "entries": ["Aburg"], "unreadBox": null}, {"seat": 2, "passed": true, "entries": ["Aburg"], "unreadBox": null}], "skipped": null, "admitted": [], "skipVotes": [], "precedents": []}, "lessons": [], "verdicts": [[0, 1]], "ownRulings": [], "firstVerdicts": [[0, 1]]}}, "hidden": [], "activeAt": 1767225600000, "reopened": false, "revision": 0, "secretId": null, "takeover": null, "tookOver": false, "tookPart": [0, 1, 2], "initiator": 0, "scoredRounds": 2, "waitingSince": 1767225600000},"shown":{"dm": null, "posts": {"dms": 0, "boards": 7}, "boards": [{"key": "record:1", "print": 1665206189, "settled": true, "channelId": "1456074443980800007", "messageId": "1456074443980800212"}, {"key": "record:2", "print": 1496314894, "picture": {"name": "scoreboard-9f8d4d63e82e.png", "attached": true}, "settled": false, "channelId": "1456074443980800007", "messageId": "1456074443980800251"}], "blocked": false, "revision": 0}}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"PU3Q2C","round":1,"seat":0,"category":0,"letter":"K","text":"","mark":"solo","points":20,"own_ruling":false,"corrected_from":"unique","hidden":true}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"PU3Q2C","round":1,"seat":1,"category":0,"letter":"K","text":"Kburg","mark":"invalid","points":0,"own_ruling":false,"corrected_from":"duplicate","hidden":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"PU3Q2C","round":1,"seat":2,"category":0,"letter":"K","text":"Kburg","mark":"invalid","points":0,"own_ruling":false,"corrected_from":"duplicate","hidden":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"G2DFVU","round":1,"seat":0,"category":0,"letter":"B","text":"Bville","mark":"unique","points":10,"own_ruling":false,"corrected_from":null,"hidden":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"G2DFVU","round":1,"seat":1,"category":0,"letter":"B","text":"Bburg","mark":"duplicate","points":5,"own_ruling":false,"corrected_from":null,"hidden":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"G2DFVU","round":1,"seat":2,"category":0,"letter":"B","text":"Bburg","mark":"duplicate","points":5,"own_ruling":false,"corrected_from":null,"hidden":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"G2DFVU","round":2,"seat":0,"category":0,"letter":"A","text":"Aville","mark":"unique","points":10,"own_ruling":false,"corrected_from":null,"hidden":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"G2DFVU","round":2,"seat":1,"category":0,"letter":"A","text":"Aburg","mark":"duplicate","points":5,"own_ruling":false,"corrected_from":null,"hidden":false}');
INSERT INTO entries OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::entries, '{"game_id":"G2DFVU","round":2,"seat":2,"category":0,"letter":"A","text":"Aburg","mark":"duplicate","points":5,"own_ruling":false,"corrected_from":null,"hidden":false}');
INSERT INTO servers OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::servers, '{"guild_id":"1456074443984863232","removed_at":null,"defaults":null,"uses_precedents":true}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"ADU69F","seat":0,"user_id":"1456074443980800008","name":"Ada"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"ADU69F","seat":1,"user_id":"1456074443980800009","name":"Bob"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"ADU69F","seat":2,"user_id":"1456074443980800010","name":"Cy"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"RNHYDT","seat":0,"user_id":"1456074443980800008","name":"Ada"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"RNHYDT","seat":1,"user_id":"1456074443980800009","name":"Bob"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"RNHYDT","seat":2,"user_id":"1456074443980800010","name":"Cy"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"3UR49X","seat":0,"user_id":"1456074443980800008","name":"Ada"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"3UR49X","seat":1,"user_id":"1456074443980800009","name":"Bob"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"3UR49X","seat":2,"user_id":"1456074443980800010","name":"Cy"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"JP6V67","seat":0,"user_id":"1456074443980800008","name":"Ada"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"JP6V67","seat":1,"user_id":"1456074443980800009","name":"Bob"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"JP6V67","seat":2,"user_id":"1456074443980800010","name":"Cy"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"46J7NK","seat":0,"user_id":"1456074443980800008","name":"Ada"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"46J7NK","seat":1,"user_id":"1456074443980800009","name":"Bob"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"46J7NK","seat":2,"user_id":"1456074443980800010","name":"Cy"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"N2WTUD","seat":0,"user_id":"1456074443980800008","name":"Ada"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"N2WTUD","seat":1,"user_id":"1456074443980800009","name":"Bob"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"N2WTUD","seat":2,"user_id":"1456074443980800010","name":"Cy"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"PU3Q2C","seat":0,"user_id":"1456074443980800008","name":"Ada"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"PU3Q2C","seat":1,"user_id":"1456074443980800009","name":"Bob"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"PU3Q2C","seat":2,"user_id":"1456074443980800010","name":"Cy"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"G2DFVU","seat":0,"user_id":"1456074443980800008","name":"Ada"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"G2DFVU","seat":1,"user_id":"1456074443980800009","name":"Bob"}');
INSERT INTO players OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::players, '{"game_id":"G2DFVU","seat":2,"user_id":"1456074443980800010","name":"Cy"}');
INSERT INTO precedents OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::precedents, '{"guild_id":"1456074443984863232","id":"en.3tiqte.K.6s8dl4.","language":"en","category":"City","letter":"K","text":"Kburg","print":"6s8dl4","other_text":null,"other_print":null,"yes":false,"keys":"city kburg ","settled_at":"2026-01-01T00:00:00+00:00"}');
INSERT INTO results OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::results, '{"game_id":"G2DFVU","seat":0,"guild_id":"1456074443984863232","finished_at":"2026-01-01T00:00:00+00:00","user_id":"1456074443980800008","place":1,"alone":false,"rounds":2,"points":20,"solos":0,"category_keys":["city"],"category_points":[20]}');
INSERT INTO results OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::results, '{"game_id":"G2DFVU","seat":1,"guild_id":"1456074443984863232","finished_at":"2026-01-01T00:00:00+00:00","user_id":"1456074443980800009","place":2,"alone":false,"rounds":2,"points":10,"solos":0,"category_keys":["city"],"category_points":[10]}');
INSERT INTO results OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_record(NULL::results, '{"game_id":"G2DFVU","seat":2,"guild_id":"1456074443984863232","finished_at":"2026-01-01T00:00:00+00:00","user_id":"1456074443980800010","place":2,"alone":false,"rounds":2,"points":10,"solos":0,"category_keys":["city"],"category_points":[10]}');
SELECT setval('drizzle.__drizzle_migrations_id_seq', 1);
