/** A promise of the bot's was broken. */
export class Violation extends Error {
  readonly check: string;

  constructor(check: string, detail: string) {
    super(`${check}: ${detail}`);
    this.check = check;
  }
}

export function ensure(holds: unknown, check: string, detail: () => string): asserts holds {
  if (!holds) throw new Violation(check, detail());
}

/** How often each thing happened, by names such as `action:stop`. */
export class Coverage {
  readonly counts = new Map<string, number>();

  count(name: string) {
    this.counts.set(name, this.of(name) + 1);
  }

  of(name: string) {
    return this.counts.get(name) ?? 0;
  }

  /** Those of the listed names that never happened. */
  missing(wanted: Record<string, string>) {
    return Object.entries(wanted)
      .flatMap(([group, names]) => names.split(/\s+/).map((name) => `${group}:${name}`))
      .filter((name) => this.of(name) === 0);
  }

  toString() {
    const groups = new Map<string, string[]>();
    for (const name of [...this.counts.keys()].sort()) {
      const [group, item] = name.split(':');
      groups.set(group, [...(groups.get(group) ?? []), `${item} ${this.of(name)}`]);
    }
    return [...groups].map(([group, items]) => `${group}: ${items.join(', ')}`).join('\n');
  }
}

/** What a run reports to. */
export interface Observer {
  coverage: Coverage;
  /** Told every step, if set. */
  trace?: (line: string) => void;
}
