import type { Mark } from '../../game/judging/verdict.ts';

/** All that a picture shows, as plain data. Equal data gives an equal picture. */
export type Picture = Scoreboard | PaperTable;

/** Something a player wrote, and what stands for it if the font can draw none of it. */
export interface Written {
  text: string;
  otherwise: string;
}

export interface Scoreboard {
  kind: 'scoreboard';
  game: string;
  title: string;
  subtitle: string;
  rows: ScoreRow[];
  /** Says how many were left out. */
  more: string | undefined;
}

export interface ScoreRow {
  /** Null for a player who was kicked. */
  place: number | null;
  name: Written;
  points: number;
  /** A remark beside the name, such as that the player has left. */
  note: string | undefined;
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
  legend: { mark: Mark; label: string }[];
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
  mark: Mark | null;
  /** With the signs of its bonuses. */
  points: string;
}

/** A picture that is yet to be drawn, as a message refers to it. */
export interface Illustration<Kind extends Picture = Picture> {
  picture: Kind;
  name: string;
  alt: string;
}
