// Completes the folders from which the two pages are served. It is plain JavaScript, since a build has no tsx.
import { cpSync } from 'node:fs';

for (const page of ['demo/playground/page', 'web/page']) {
  cpSync(`src/${page}/static`, `dist/${page}`, { recursive: true });
  // A browser stops at the root when it resolves "../../page-kit", so that is where it looks for it.
  cpSync('dist/page-kit', `dist/${page}/page-kit`, { recursive: true });
}
