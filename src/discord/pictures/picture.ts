import type { ScoredMark } from '../../game/judging/verdict.ts';

/** All that a picture shows, as plain data. Equal data gives an equal picture. */
export type Picture = RoundTable | PaperTable | QrCode;

export interface QrCode {
  kind: 'qrCode';
  /** Its rows, with the border. True is dark. */
  modules: boolean[][];
}

/** Something a player wrote, and what stands for it if the font can draw none of it. */
export interface Written {
  text: string;
  otherwise: string;
  /** Drawn before it. */
  sign?: string;
  /** Nothing in it is respelled or joined up, which could make a word that a server's filter has not seen. */
  isVerbatim?: boolean;
}

/** A round's entries, or one part of a large round's. */
export interface RoundTable {
  kind: 'roundTable';
  writers: Written[];
  /** The heading of a last column, which has each category's Solo or its commonest answer. */
  notable: string | undefined;
  rows: { category: Written; cells: RoundCell[] }[];
  /** Each writer's points in the round, unless their columns go on in the next part. */
  sums: { points: string; penalty: string | undefined }[] | undefined;
  /** Only the last part has these. */
  legend: { mark: ScoredMark; label: string }[];
  notes: string[];
}

export interface RoundCell {
  entry: Written;
  mark: ScoredMark | null;
  /** What stands with the mark's sign: the points, or in the last column the writer or the number of writers. */
  caption: Written;
  isDisputed?: boolean | undefined;
  /** The caption is a number of writers, which needs no sign. */
  isCount?: boolean;
}

export interface PaperTable {
  kind: 'paperTable';
  game: string;
  name: Written;
  subtitle: string;
  /** Runs of rounds with the same categories. */
  parts: TablePart[];
  pointsLabel: string;
  total: { label: string; points: number };
  legend: { mark: ScoredMark; label: string }[];
  /** Explains the bonuses and penalties that it shows. */
  notes: string[];
}

export interface TablePart {
  /** The categories, in runs that stand one below the other. */
  blocks: Written[][];
  rows: TableRow[];
}

export interface TableRow {
  letter: Written;
  /** One for each category. */
  cells: Cell[];
  points: number;
}

export interface Cell {
  entry: Written;
  mark: ScoredMark | null;
  /** With the signs of its bonuses. */
  points: string;
}

/** A picture that is yet to be drawn, as a message refers to it. */
export interface Illustration<Kind extends Picture = Picture> {
  picture: Kind;
  name: string;
  alt: string;
}
