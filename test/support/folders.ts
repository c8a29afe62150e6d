import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

/** An empty folder that is removed after the run. */
export function freshFolder(): string {
  return mkdtempSync(join(inject('scratchFolder'), 'folder-'));
}
