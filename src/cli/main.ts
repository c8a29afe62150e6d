#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { execute } from './program.ts';

const LOADING_MS = 10_000;

// Node 22 and 24 parse drizzle's large package.json anew for each of its imports. V8 answers that garbage
// by growing its young generation, by over 100 MB on Node 24, and keeps it. Real load may grow it later.
setFlagsFromString('--semi-space-growth-factor=1');
setTimeout(setFlagsFromString, LOADING_MS, '--semi-space-growth-factor=2').unref();
// On a host with much memory, V8 would let garbage grow to several times the live heap before collecting it.
setFlagsFromString('--heap-growing-percent=40');

const env = { ...process.env };
// discord.js would read this for itself, and fail on a value that is empty or quoted.
delete process.env.SHARD_COUNT;

// An explicit exit, because discord.js can keep reconnecting after a failed login.
process.exit(await execute(process.argv.slice(2), { env, cwd: process.cwd() }));
