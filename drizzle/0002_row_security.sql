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
