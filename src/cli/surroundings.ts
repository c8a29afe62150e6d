import type { Environment } from './settings/config.ts';

/** Where a subcommand finds its settings. */
export interface Surroundings {
  env: Environment;
  cwd: string;
}
