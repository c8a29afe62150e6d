import { qrModules } from '../../app/browser/qr.ts';
import type { Code } from '../page/protocol.ts';

/** Each run of dark modules is one rectangle of the path. */
export function codeOf(url: string, label: string): Code {
  const modules = qrModules(url);
  const runs = modules.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return { label, size: modules.length, path: runs.join('') };
}
