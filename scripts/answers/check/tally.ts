/** How many of some trials had the outcome that is counted. */
export interface Share {
  hits: number;
  trials: number;
}

/** Only counts are kept, since whoever edits a list must not learn which entries it lacks. */
export class Tally implements Share {
  hits = 0;
  trials = 0;
  /** The shares within each group, such as a public list, by what the trials are grouped by. */
  readonly groups = new Map<string, Map<string, Share>>();
  /** How many hits had each cause. */
  readonly causes = new Map<string, number>();

  /** `hit` may name its cause. `groups` has a group of the trial for each way of grouping. */
  add(hit: string | boolean | undefined, groups: Record<string, string> = {}): void {
    const shares = Object.entries(groups).map(([by, group]) => {
      const byGroup = this.groups.get(by) ?? new Map<string, Share>();
      const share = byGroup.get(group) ?? { hits: 0, trials: 0 };
      this.groups.set(by, byGroup.set(group, share));
      return share;
    });
    for (const share of [this, ...shares]) {
      share.trials += 1;
      if (hit) share.hits += 1;
    }
    if (typeof hit === 'string') this.causes.set(hit, (this.causes.get(hit) ?? 0) + 1);
  }
}
