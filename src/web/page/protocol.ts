// What the page and the bot send each other. Every text is finished and translated, and every time is the bot's.

export type FromPage =
  /** `code` is the link's fragment. `language` is the browser's, for a link that opens no game. */
  | { type: 'hello'; code: string; language: string }
  /** The fields that have changed. It is `done` once they are on disk. With `late`, they are sent as a late sheet. */
  | { type: 'type'; id: number; round: number; lettersDrawn: number; fields: Typed[]; late?: true }
  | { type: 'press'; id: number; request: Request }
  | { type: 'ping' };

export type ToPage =
  | { type: 'view'; now: number; view: View }
  /** `clashes` are the categories that a teammate has filled first. */
  | { type: 'done'; id: number; clashes?: number[] }
  | { type: 'refused'; id: number; text: string }
  /** Other than after a refusal, it is worth sending the same again. */
  | { type: 'failed'; id: number; text: string }
  /** The page goes on under another link, as after Play again. */
  | { type: 'moved'; code: string }
  | { type: 'pong'; now: number };

export interface Typed {
  category: number;
  text: string;
  /** What the field held before this edit. */
  was?: string;
}

interface LineRef {
  category: number;
  line: number;
}

export type Request =
  | { do: 'join' | 'reclaim'; name: string }
  /** Takes the seat of the Discord player whose own link this is. */
  | { do: 'claim' }
  | { do: 'act'; action: PhoneAction }
  | { do: 'go'; place: Place }
  | { do: 'forget' };

/** The actions of the game that a phone may ask for. */
export type PhoneAction =
  | { type: 'join' | 'leave' }
  | { type: 'switchTeam'; team: number }
  | { type: 'nameTeam'; team: number; name: string }
  | { type: 'write' | 'stop' | 'takeShare'; round: number }
  | { type: 'pass' | 'skip'; round: number; lettersDrawn: number }
  | { type: 'hurry'; round: number; phase: 'writing' | 'typing' | 'rating' }
  | { type: 'strike'; round: number; fix: false; among: LineRef[]; struck: LineRef[] }
  | {
      type: 'mark';
      round: number;
      category: number;
      change: { line: number; to: 'alone' | { partner: number } };
    }
  | { type: 'favour'; round: number; favourite: LineRef | null }
  | { type: 'confirm'; round: number; seen: number };

/** Where a phone is looking. It holds only `during` one turn of the game, so that nobody misses a new round. */
export type Place = { during?: string } & (
  | { at: 'game' | 'wholeRating' | 'table' | 'privacy' }
  | ({ at: 'line' } & LineRef)
  | { at: 'record'; round: number }
);

export interface View {
  device: 'phone' | 'screen';
  language: string;
  title: string;
  /** When this changes, the page turns to a new leaf, and starts at its top. */
  scene: string;
  /** Names the game and the seat, and so the unsaved text that a phone keeps. */
  seat?: string;
  /** What the bot has of the seat's sheet. With `lateLabel`, text that came too late can be sent as a late sheet. */
  saved?: { lettersDrawn: number; entries: string[]; lateLabel?: string };
  head: Head;
  blocks: Block[];
  /** The quiet links at the foot. */
  links: Button[];
  /** The page asks for this by itself, once somebody is looking. */
  wanted?: Request;
  words: PageWords;
}

/** The few texts that the page needs when the bot cannot be asked. */
export interface PageWords {
  offline: string;
  notSent: string;
  saving: string;
  saved: string;
  unsaved: string;
  /** Leads text that never reached the bot in time. */
  notCounted: string;
  dismiss: string;
}

/** Stays in sight above the blocks. */
export interface Head {
  title: string;
  caption?: string;
  letter?: { text: string; label: string };
  /** It counts down to `at`, or up from it. */
  clock?: { at: number; counts: 'down' | 'up'; label: string };
  code?: Code;
  /** What must be seen at once, such as Stop. */
  alarm?: string;
}

export interface Button {
  label: string;
  request: Request;
  /** Follows the request, once that is done. */
  next?: Request;
  style?: 'main' | 'stop' | 'quiet';
  /** It is the present choice among its neighbours. */
  isChosen?: boolean;
  /** It cannot be pressed before this time. */
  from?: number;
  /** Asked before the request is sent. */
  question?: { text: string; yes: string; no: string };
}

export type Block =
  | TextBlock
  | { kind: 'buttons'; buttons: Button[] }
  | { kind: 'details'; title: string; blocks: Block[] }
  | { kind: 'progress'; title: string; share: number }
  | FormBlock
  | SheetBlock
  | NamesBlock
  | LinesBlock
  | TableBlock
  | StandingsBlock
  | SlidesBlock;

export interface TextBlock {
  kind: 'text';
  style: 'title' | 'figure' | 'heading' | 'plain' | 'note' | 'notice';
  text: string;
}

/** One field. The page puts its text into the `name` of the pressed button's request, or of its action. */
export interface FormBlock {
  kind: 'form';
  label: string;
  value: string;
  isRequired: boolean;
  buttons: Button[];
}

export interface SheetBlock {
  kind: 'sheet';
  round: number;
  lettersDrawn: number;
  isOpen: boolean;
  maxLength: number;
  /** `clash` is shown if a teammate has filled that field first. */
  fields: { label: string; text: string; note?: string; clash?: string }[];
}

export interface NamesBlock {
  kind: 'names';
  title?: string;
  /** Categories are set like the heads of a table, and people like name tags. */
  of: 'people' | 'categories';
  /** `done` is read out for a name that has its tick. */
  names: { text: string; done?: string; isOwn?: boolean }[];
  more?: string;
}

/** The lines of one category in a rating. */
export interface LinesBlock {
  kind: 'lines';
  title: string;
  lines: RatedLine[];
}

export interface RatedLine {
  key: string;
  text: string;
  /** Such as "×2". */
  times?: string;
  notes: string[];
  isStruck: boolean;
  isDoubtful: boolean;
  /** Strikes it, or takes that back. */
  strike?: Button;
  favour?: Button;
  /** Opens or closes `partners`. */
  same?: Button;
  partners?: { title: string; buttons: Button[] };
  lookUp?: { label: string; url: string };
}

export type Mark = 'solo' | 'unique' | 'duplicate' | 'invalid';

export interface TableBlock {
  kind: 'table';
  title: string;
  /** Stands across from the title, such as a round's points. */
  aside?: string;
  /** The names of the three columns, for a screen reader. */
  columns: [string, string, string];
  rows: {
    label: string;
    text: string;
    mark?: { kind: Mark; label: string };
    points?: string;
    isOwn?: boolean;
  }[];
  note?: string;
}

export interface StandingsBlock {
  kind: 'standings';
  title: string;
  rows: { place: string; name: string; note?: string; points: number; gain: string; isOwn?: boolean }[];
  more?: string;
}

/** A QR code. `path` draws its dark modules in a square of `size`. */
export interface Code {
  label: string;
  size: number;
  path: string;
}

/** Shown one after another. The last stays, unless they loop. */
export interface SlidesBlock {
  kind: 'slides';
  loops: boolean;
  slides: { seconds: number; blocks: Block[] }[];
}
