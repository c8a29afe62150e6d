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
--> statement-breakpoint
ALTER TABLE "servers" ADD COLUMN "uses_precedents" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "precedents" ADD CONSTRAINT "precedents_guild_id_servers_guild_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."servers"("guild_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "precedents_by_entry" ON "precedents" USING btree ("guild_id","print");--> statement-breakpoint
CREATE INDEX "precedents_by_age" ON "precedents" USING btree ("guild_id","settled_at");