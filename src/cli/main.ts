#!/usr/bin/env node
import { keepHeapSmall } from './memory.ts';
import { execute } from './program.ts';

keepHeapSmall();

const env = { ...process.env };
// discord.js would read this for itself, and fail on a value that is empty or quoted.
delete process.env.SHARD_COUNT;

// An explicit exit, because discord.js can keep reconnecting after a failed login.
process.exit(await execute(process.argv.slice(2), { env, cwd: process.cwd() }));
