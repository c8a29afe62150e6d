import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

export interface SecretPrompt {
  /** Resolves with undefined once the input has ended. */
  ask(question: string): Promise<string | undefined>;
  close(): void;
}

/** Keeps the terminal from showing what is typed, also between questions, until it is closed. */
export function openSecretPrompt(): SecretPrompt {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true, historySize: 0 });
  const lines = terminal[Symbol.asyncIterator]();
  // While input is hidden, the terminal sends Ctrl+C as a key rather than as a signal.
  terminal.on('SIGINT', () => {
    terminal.close();
    process.stderr.write('\n');
    process.kill(process.pid, 'SIGINT');
  });
  return {
    async ask(question) {
      process.stderr.write(question);
      const { done, value } = await lines.next();
      process.stderr.write('\n');
      return done ? undefined : value;
    },
    close: () => terminal.close(),
  };
}
