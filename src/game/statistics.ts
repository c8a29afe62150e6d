import type { Page } from './page.ts';
import { withPlaces } from './places.ts';
import type { Level } from './settings.ts';
import type { Side } from './state.ts';

export const PERIODS = ['month', 'last-month', 'all'] as const;

export type Period = (typeof PERIODS)[number];

/** A category played for fewer rounds is somebody's best only if no other has brought them points. */
export const ROUNDS_FOR_BEST_CATEGORY = 5;

/** Sums over a person's games of one kind. */
export interface Figures {
  games: number;
  wins: number;
  rounds: number;
  points: number;
  solos: number;
}

export interface BestCategory {
  name: string;
  rounds: number;
  points: number;
}

/** Its own figures are those of the games with others. */
export interface Stats extends Figures {
  /** Those with neither other people nor computers. */
  gamesAlone: number;
  againstComputers: { level: Level; games: number; wins: number; best: number | null }[];
  bestCategory: BestCategory | undefined;
  /** Of the daily rounds that are final. */
  daily: Figures;
  /** The daily rounds that they have played, and that are not final yet. */
  openDays: number;
}

export interface Contender extends Figures {
  userId: string;
}

export interface Ranked extends Contender {
  place: number;
}

export interface Leaderboard extends Page<Ranked & { name: string }> {
  period: Period;
  /** When the month began. Undefined for all time. */
  since?: number | undefined;
  /** The server's, if it has ever had a daily round. */
  zone?: string | undefined;
  /** The reader's own row, if it is on another page. */
  own?: (Ranked & { name: string }) | undefined;
}

export interface PastGame {
  /** Set for a daily round, which bears the date on which it opened. */
  date: string | null;
  id: string;
  venueId: string;
  finishedAt: number;
  /** Those of its scored rounds. */
  categories: string[];
  /** A team counts as its members. */
  players: number;
  /** Best first. */
  sides: (Pick<Side, 'seat' | 'kind' | 'name'> & {
    /** The name that a team was given. */
    given: { name: string } | null;
    inBrowser: boolean | null;
    userIds: string[];
    place: number | null;
    points: number;
  })[];
}

export function averageOf({ points, rounds }: { points: number; rounds: number }): number {
  return points / rounds;
}

/** By wins, then by average. */
export function ranking(contenders: readonly Contender[]): Ranked[] {
  const compare = (a: Figures, b: Figures): number => b.wins - a.wins || averageOf(b) - averageOf(a);
  const sorted = contenders.toSorted((a, b) => compare(a, b) || (a.userId < b.userId ? -1 : 1));
  return withPlaces(sorted, compare);
}
