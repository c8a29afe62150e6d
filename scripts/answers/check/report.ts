import type { Language } from '../../../src/game/language.ts';
import type { Coverage } from './coverage.ts';
import { MEASURES, type Measure, missesGoal, type Results, rateOf } from './measures.ts';
import type { Share, Tally } from './tally.ts';

/** A smaller list is not named as the worst, since a single entry moves its share too far. */
const LEAST_TRIALS = 50;
const WORST_GROUPS = 8;

/** As it stands in docs/known-answers.md. A figure that misses its goal is bold. */
export function tableOf(all: ReadonlyMap<Language, Results>): string {
  const rowOf = (
    title: string,
    goal: string,
    measure: Measure,
    cellOf: (tally: Tally) => string,
  ): string[] => [
    title,
    goal,
    ...[...all.values()].map(({ tallies }) => {
      const tally = tallies.get(measure);
      return tally ? cellOf(tally) : '';
    }),
  ];
  const rows = Object.values<Measure>(MEASURES).flatMap((measure) => {
    const pooled = rowOf(measure.title, goalOf(measure), measure, (tally) =>
      missesGoal(measure, tally) ? `**${figureOf(measure, tally)}**` : figureOf(measure, tally),
    );
    if (measure !== MEASURES.solutions) return [pooled];
    const worst = rowOf('The same, in the worst list', '', measure, ({ groups }) => {
      const [id, share] =
        worstFirst(measure, groups.get('list')).find(([, each]) => each.trials >= LEAST_TRIALS) ?? [];
      return share ? `${figureOf(measure, share)} ${id?.split(' ').at(-1)}` : '';
    });
    return [pooled, worst];
  });
  const doubting = [...all.values()].map(({ coverages }) =>
    coverages
      .filter(({ saysUnknown }) => saysUnknown)
      .map((coverage) => (coverage.mayDoubt ? knownBy(coverage) : `**${knownBy(coverage)}**`))
      .join(', '),
  );
  rows.push([
    'What the lists know that say "not in our lists"',
    'cities 95%, others 98% or complete',
    ...doubting,
  ]);
  const head = ['', 'Goal', ...all.keys()];
  return [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** For each measure its counts, the causes of its hits, and the groups in which it is worst. */
export function detailsOf(language: Language, { tallies, coverages }: Results): string {
  const counted = (measure: Measure, share: Share): string =>
    `${figureOf(measure, share)} of ${share.trials}`;
  const measured = coverages.filter(({ known }) => known.trials > 0);
  const known = measured.map((coverage) => `${knownBy(coverage)} of ${coverage.known.trials}`);
  return [...tallies]
    .flatMap(([measure, tally]) => [
      `${language}: ${measure.title}: ${counted(measure, tally)}`,
      ...(tally.causes.size > 0
        ? [`  as: ${[...tally.causes].map((cause) => cause.join(' ')).join(', ')}`]
        : []),
      ...[...tally.groups].map(([by, groups]) => {
        const worst = worstFirst(measure, groups).slice(0, WORST_GROUPS);
        return `  by ${by}: ${worst.map(([group, share]) => `${group} ${counted(measure, share)}`).join(', ')}`;
      }),
    ])
    .concat(`${language}: What the built lists know: ${known.join(', ')}`)
    .join('\n');
}

function knownBy({ id, known }: Coverage): string {
  return `${id} ${figureOf({ per: 100 }, known)}`;
}

function worstFirst(measure: Measure, groups: ReadonlyMap<string, Share> = new Map()): [string, Share][] {
  const sign = measure.wanted === 'high' ? 1 : -1;
  return [...groups].sort(([, a], [, b]) => sign * (rateOf(measure, a) - rateOf(measure, b)));
}

function goalOf(measure: Measure): string {
  if (measure.goal === undefined) return 'none';
  return `${measure.wanted === 'high' ? 'at least' : 'under'} ${measure.goal}${unitOf(measure)}`;
}

/** Rounded down, so that a figure is on the same side of its goal as the share. */
function figureOf(measure: Pick<Measure, 'per'>, share: Share): string {
  if (share.trials === 0) return 'no trials';
  return `${(Math.floor((10 * measure.per * share.hits) / share.trials) / 10).toFixed(1)}${unitOf(measure)}`;
}

function unitOf({ per }: Pick<Measure, 'per'>): string {
  return per === 100 ? '%' : '';
}
