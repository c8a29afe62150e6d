#!/usr/bin/env node
import { run } from './run.ts';

// An explicit exit, because discord.js can keep reconnecting after a failed login.
process.exit(await run(process.env, process.cwd()));
