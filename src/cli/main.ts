#!/usr/bin/env node
import { run } from './run.ts';

const env = { ...process.env };
// discord.js would read this for itself, and fail on a value that is empty or quoted.
delete process.env.SHARD_COUNT;

// An explicit exit, because discord.js can keep reconnecting after a failed login.
process.exit(await run(env, process.cwd()));
