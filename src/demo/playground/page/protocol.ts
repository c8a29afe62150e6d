/** What the server and the page say to each other. It imports nothing, since both compile it. */

/** A language that a seat's app can be set to. */
export interface PageLanguage {
  /** Discord's code for it. */
  locale: string;
  name: string;
  words: Words;
}

/** The page's own texts, in which `{name}` marks a value. The bot's texts arrive in its messages. */
export type Words = Record<
  | 'language'
  | 'moderator'
  | 'places'
  | 'messages'
  | 'unread'
  | 'pings'
  | 'mailRoute'
  | 'answers'
  | 'edited'
  | 'thinking'
  | 'onlyYou'
  | 'dismiss'
  | 'failed'
  | 'spoiler'
  | 'notLoaded'
  | 'choose'
  | 'chooseExactly'
  | 'chooseBetween'
  | 'done'
  | 'close'
  | 'submit'
  | 'command'
  | 'typeHere'
  | 'send'
  | 'suggestions'
  | 'required'
  | 'noSuggestions'
  | 'onlyCommands'
  | 'noCommand'
  | 'noOption'
  | 'none'
  | 'twice'
  | 'missing'
  | 'takesNumber'
  | 'takesOneOf',
  string
> & { empty: Record<Place['kind'], string>; tabs: Record<Exclude<Place['kind'], 'channel'>, string> };

export interface Named {
  id: string;
  name: string;
}

export interface RoomView {
  /** Markdown. */
  hint: string;
  /** For what belongs to no seat. */
  words: Words;
  seats: Named[];
}

/** All that one person may see. */
export interface SeatView {
  me: Named;
  locale: string;
  words: Words;
  languages: Omit<PageLanguage, 'words'>[];
  moderator: boolean;
  serverId: string;
  bot: Named;
  people: Named[];
  roles: Named[];
  places: Place[];
  commands: Command[];
  form: FormView | undefined;
}

export interface SeatUpdate {
  view: SeatView;
  /** Changes whenever the view does, and when the clock is moved. */
  version: string;
  /** The bot's time, which timestamps count from. */
  now: number;
}

export interface Place extends Named {
  kind: 'channel' | 'group' | 'dms' | 'mail';
  messages: MessageView[];
}

export interface MessageView {
  id: string;
  createdAt: number;
  edited: boolean;
  answers: string | undefined;
  ephemeral: boolean;
  loading: boolean;
  pinged: boolean;
  mentioned: boolean;
  blocks: Block[];
  /** Set if this is an e-mail rather than a Discord message. */
  mail?: Mail;
}

export interface Mail {
  from: string;
  to: string;
  subject: string;
  text: string;
}

export type Block =
  | { kind: 'text'; markdown: string }
  | { kind: 'row'; blocks: Block[] }
  | { kind: 'section'; blocks: Block[]; accessory: Block }
  | { kind: 'container'; blocks: Block[]; accent: number | undefined; spoiler: boolean }
  | { kind: 'separator'; line: boolean; large: boolean }
  | { kind: 'gallery'; items: Media[] }
  | { kind: 'thumbnail'; item: Media }
  | { kind: 'file'; item: Media }
  | Button
  | Menu;

export interface Media {
  name: string;
  url: string;
  /** Absent for an address elsewhere, which the page does not load. */
  bytes: number | undefined;
  description: string | undefined;
  spoiler: boolean;
}

export interface Button {
  kind: 'button';
  label: string;
  emoji: string | undefined;
  style: string;
  disabled: boolean;
  customId: string | undefined;
  url: string | undefined;
}

export interface Menu {
  kind: 'menu';
  customId: string;
  placeholder: string | undefined;
  disabled: boolean;
  min: number;
  max: number;
  options: { value: string; label: string; description: string | undefined }[];
  selected: string[];
}

export interface TextInput {
  kind: 'input';
  customId: string;
  multiline: boolean;
  value: string;
  placeholder: string | undefined;
  min: number;
  max: number;
}

export interface Field {
  kind: 'field';
  label: string;
  description: string | undefined;
  required: boolean;
  control: TextInput | Menu;
}

export interface FormView {
  customId: string;
  title: string;
  parts: (Field | { kind: 'text'; markdown: string })[];
}

/** A command or subcommand that can be run, such as `/slf create`. */
export interface Command {
  line: string;
  description: string;
  /** Whether this person has it, in each kind of place. */
  offered: Record<Place['kind'], boolean>;
  options: Option[];
}

export interface Option {
  name: string;
  description: string;
  type: 'text' | 'number' | 'boolean' | 'user' | 'role';
  required: boolean;
  autocomplete: boolean;
  choices: Choice[];
}

export interface Choice {
  name: string;
  value: string | number;
}

export type Input = Record<string, string | number | boolean | { id: string }>;

export type Action =
  | { do: 'command'; place: string; line: string; input: Input }
  | { do: 'autocomplete'; place: string; line: string; input: Input; option: string; text: string }
  | { do: 'use'; place: string; message: string; customId: string; values: string[] }
  | { do: 'dismiss'; place: string; message: string }
  | { do: 'submit'; customId: string; fields: Record<string, string | string[]> }
  | { do: 'closeForm' }
  | { do: 'settings'; locale: string; moderator: boolean };

export type Outcome =
  | { kind: 'done' }
  | { kind: 'choices'; choices: Choice[] }
  /** It never reached the bot. */
  | { kind: 'refused'; reason: string }
  | { kind: 'unanswered'; reason: string };
