import type { Environment } from './settings/config.ts';

/** The environment and working directory that the program was started with, where it finds its settings. */
export interface Invocation {
  env: Environment;
  cwd: string;
}
