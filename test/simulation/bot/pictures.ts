import type { MessageSnapshot } from '../../../src/demo/stand-in/index.ts';
import { illustration } from '../../../src/discord/pictures/parts.ts';
import type { Picture, RoundTable } from '../../../src/discord/pictures/picture.ts';
import { screen } from '../../../src/discord/views/screen.ts';
import { ensure } from '../findings.ts';
import { keysIn } from '../words.ts';

const TABLE_FILE = /roundTable-\w+\.png/g;
const RECORD_COLOUR = `"accent_color":${screen('score', ['!']).container.accent_color}`;
/** Unlike a private message, a board carries its fingerprint. */
const FINGERPRINT = /"id":\d{10}\b/;

/** Knows what each file of a round's table shows, so that a picture is audited like text. */
export class Pictures {
  readonly #tables = new Map<string, RoundTable>();
  /** The entries that a server's filter has let pass in the text of a record. */
  readonly #accepted = new Set<string>();

  drawn(picture: Picture) {
    if (picture.kind === 'roundTable') this.#tables.set(illustration(picture, '').name, picture);
  }

  accepted(body: string) {
    const isRecord = body.includes(RECORD_COLOUR) && FINGERPRINT.test(body);
    if (isRecord && !body.match(TABLE_FILE)) for (const key of keysIn(body)) this.#accepted.add(key);
  }

  sending(body: string) {
    const tables = (body.match(TABLE_FILE) ?? []).map((name) => this.#tables.get(name));
    for (const key of keysIn(JSON.stringify(tables)))
      ensure(
        this.#accepted.has(key),
        'filtered entry',
        () => `${key} is in a picture before any text had it`,
      );
  }

  on({ attachments }: MessageSnapshot) {
    return attachments.flatMap(({ filename }) => this.#tables.get(filename) ?? []);
  }
}

/** The writers and cells in any order, since an earlier round's record is not redrawn when a kick changes the places. */
export function contentOf(pictures: readonly Picture[]) {
  return pictures
    .flatMap((picture) =>
      picture.kind === 'roundTable'
        ? [...picture.writers, ...picture.rows.flatMap(({ cells }) => cells)]
        : [],
    )
    .map((each) => JSON.stringify(each))
    .sort()
    .join();
}
