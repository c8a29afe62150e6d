import type { Locale } from 'discord-api-types/v10';
import type { Person, Server, StandIn, TextChannel } from '../stand-in/index.ts';
import type { Mailbox } from './mailbox.ts';
import type { PageLanguage } from './page/protocol.ts';

const NAMES = 'Ada Bob Cy Dee Eli Fay Gus Hana Ivo Jo Kim Lou'.split(' ');
const FIRST_SEATS = 3;
const CHANNELS = ['games', 'lounge'];

export interface SeatLanguage extends PageLanguage {
  locale: `${Locale}`;
}

/** A new seat has the first. */
export type SeatLanguages = readonly [SeatLanguage, ...SeatLanguage[]];

export interface Seat {
  readonly person: Person;
  language: SeatLanguage;
  moderator: boolean;
}

/** The playground's one Discord server, and the people whom a visitor can play as. */
export class Room {
  readonly discord: StandIn;
  readonly mailbox: Mailbox | undefined;
  readonly languages: SeatLanguages;
  readonly server: Server;
  readonly channels: readonly TextChannel[];
  readonly seats: Seat[] = [];
  /** Members without a seat on the page, who are played by a script. */
  readonly guests: Person[] = [];

  constructor(discord: StandIn, languages: SeatLanguages, mailbox?: Mailbox) {
    this.languages = languages;
    this.mailbox = mailbox;
    this.discord = discord;
    this.server = discord.createServer({ name: 'Playground' });
    this.channels = CHANNELS.map((name) => this.server.createChannel(name));
    while (this.seats.length < FIRST_SEATS) this.addSeat();
  }

  /** The person in the first seat is a moderator. */
  addSeat(): Seat {
    const name = NAMES[this.seats.length];
    if (!name) throw new Error(`The playground has room for ${NAMES.length} seats.`);
    const seat: Seat = { person: this.server.addMember(name), language: this.languages[0], moderator: false };
    this.seats.push(seat);
    this.configure(seat, seat.language.locale, this.seats.length === 1);
    return seat;
  }

  addGuest(name: string): Person {
    const person = this.server.addMember(name);
    this.guests.push(person);
    return person;
  }

  seat(id: string | undefined): Seat | undefined {
    return this.seats.find(({ person }) => person.id === id);
  }

  /** As a moderator, the first seat also manages the server. */
  configure(seat: Seat, locale: string, moderator: boolean): void {
    const language = this.languages.find((each) => each.locale === locale);
    if (!language) throw new Error(`The playground has no language “${locale}”.`);
    const change = moderator ? 'allow' : 'deny';
    this.server[change](seat.person, 'ManageMessages');
    if (seat === this.seats[0]) this.server[change](seat.person, 'ManageGuild');
    Object.assign(seat, { language, moderator });
    seat.person.setLocale(language.locale);
  }
}
