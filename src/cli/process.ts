import { execute } from './program.ts';
import { postgresVariables } from './settings/postgres-variables.ts';

const invocation = { env: { ...process.env }, cwd: process.cwd() };
// discord.js would read this for itself, and fail on a value that is empty or quoted.
delete process.env.SHARD_COUNT;
// Pictures use only the bundled fonts, and @napi-rs/canvas would otherwise keep every installed one in memory.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
// The database's driver looks for these in the environment alone.
Object.assign(process.env, postgresVariables(invocation));

// An explicit exit, because discord.js can keep reconnecting after a failed login.
process.exit(await execute(process.argv.slice(2), invocation));
