import { parseArguments, type Request, UsageError } from './arguments.ts';
import type { Invocation } from './invocation.ts';

/** EX_USAGE of sysexits.h. */
const EXIT_USAGE = 64;

/** Does what the command line asks, and returns the exit code. */
export async function execute(args: string[], invocation: Invocation): Promise<number> {
  try {
    return await perform(parseArguments(args), invocation);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(`${error.message}\nSee "slf-bot --help".`);
    return EXIT_USAGE;
  }
}

/** Each subcommand is imported on demand, so that help is instant and the bot never loads the playground. */
async function perform(request: Request, invocation: Invocation): Promise<number> {
  switch (request.command) {
    case 'print':
      console.log(request.text);
      return 0;
    case 'start':
      return (await import('./start.ts')).start(invocation);
    case 'demo':
      return (await import('./demo.ts')).demo(request.port);
    case 'doctor':
      return (await import('./doctor/doctor.ts')).doctor(invocation);
    case 'backup':
    case 'restore':
      return (await import('./backup.ts')).backupOrRestore(request, invocation);
    case 'privacy':
      return (await import('./privacy.ts')).privacy(request, invocation);
  }
}
