import { LRUCache } from 'lru-cache';
import type { Painter } from '../../pictures/painter.ts';
import type { Illustration } from '../../pictures/picture.ts';
import type { Upload } from '../../views/screen.ts';

/** With no more than these waiting, the drawing stops soon after the bot gets busy. */
const TABLES_AT_ONCE = 4;
/** Games end all the time, so a bot that stays busy would pile up their last records without end. */
export const MOST_FINISHED_WAITING = 50;
const KEPT_BYTES = 8 * 1024 * 1024;
/** A file may show a name that has been deleted since, so it does not stay in memory for long. */
const KEPT_MS = 15 * 60_000;
/** What an entry takes besides its files. */
const ENTRY_BYTES = 1024;

/**
 * Has the tables of records drawn outside their games' queues, so that no board waits for a picture. It keeps the
 * latest files, since a record loses its buttons when the next round begins, and that edit sends them again.
 */
export class Easel {
  readonly #painter: Painter;
  readonly #onDrawn: (gameId: string) => void;
  readonly #underWay = new Map<string, Promise<void>>();
  readonly #drawn = new LRUCache<string, Upload[]>({
    maxSize: KEPT_BYTES,
    ttl: KEPT_MS,
    ttlAutopurge: true,
    sizeCalculation: (files) => files.reduce((sum, { data }) => sum + data.byteLength, ENTRY_BYTES),
  });
  #finishedWaiting: readonly string[] = [];

  constructor(painter: Painter, onDrawn: (gameId: string) => void) {
    this.#painter = painter;
    this.#onDrawn = onDrawn;
  }

  get work(): Promise<void>[] {
    return [...this.#underWay.values()];
  }

  /** Undefined until the pictures are drawn, and empty if that has failed. */
  filesOf(pictures: readonly Illustration[]): Upload[] | undefined {
    return this.#drawn.get(nameOfAll(pictures));
  }

  /** Is told by each sweep which finished games have had their picture put off. */
  noteWaiting(gameIds: readonly string[]): void {
    this.#finishedWaiting = gameIds;
  }

  letsWait(finishedGameId: string): boolean {
    return (
      this.#finishedWaiting.length < MOST_FINISHED_WAITING || this.#finishedWaiting.includes(finishedGameId)
    );
  }

  /** Begins to draw, unless it is drawing for this game already. Returns false if it has no room. */
  begin(gameId: string, pictures: readonly Illustration[]): boolean {
    if (this.#underWay.has(gameId)) return true;
    if (this.#underWay.size >= TABLES_AT_ONCE) return false;
    const work = this.#draw(pictures).then((files) => {
      this.#drawn.set(nameOfAll(pictures), files);
      this.#underWay.delete(gameId);
      this.#onDrawn(gameId);
    });
    this.#underWay.set(gameId, work);
    return true;
  }

  async #draw(pictures: readonly Illustration[]): Promise<Upload[]> {
    const files: Upload[] = [];
    for (const { picture, name } of pictures) {
      const data = await this.#painter(picture);
      if (!data) return [];
      files.push({ name, data });
    }
    return files;
  }
}

export function nameOfAll(pictures: readonly Illustration[]): string {
  return pictures.map(({ name }) => name).join();
}
