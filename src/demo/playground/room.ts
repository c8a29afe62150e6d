import type { Locale } from 'discord-api-types/v10';
import type { Person, PrivateChat, Server, ServerRole, StandIn, TextChannel } from '../stand-in/index.ts';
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
  /** Whether they have installed the bot for themselves, which gives them its commands in the group. */
  readonly hasApp: boolean;
}

/** The playground's one Discord server, its group DM, and the people whom a visitor can play as. */
export class Room {
  readonly discord: StandIn;
  readonly mailbox: Mailbox | undefined;
  readonly languages: SeatLanguages;
  readonly server: Server;
  readonly channels: readonly TextChannel[];
  /** The first seat and the bot may give out the second, which gives no power. */
  readonly roles: readonly [ServerRole, ServerRole];
  readonly group: PrivateChat;
  readonly seats: Seat[] = [];
  /** Members without a seat on the page, who are played by a script. */
  readonly guests: Person[] = [];

  constructor(discord: StandIn, languages: SeatLanguages, mailbox?: Mailbox) {
    this.languages = languages;
    this.mailbox = mailbox;
    this.discord = discord;
    this.server = discord.createServer({ name: 'Playground' });
    this.channels = CHANNELS.map((name) => this.server.createChannel(name));
    this.server.addBotsOwnRole(['ManageRoles']);
    this.roles = [this.server.addRole('Moderator', ['ManageRoles']), this.server.addRole('Champion')];
    this.group = discord.createGroupDm([]);
    while (this.seats.length < FIRST_SEATS) this.addSeat();
  }

  /** The person in the first seat is a moderator, and has installed the bot for themselves. */
  addSeat(): Seat {
    const name = NAMES[this.seats.length];
    if (!name) throw new Error(`The playground has room for ${NAMES.length} seats.`);
    const isFirst = this.seats.length === 0;
    const person = this.discord.createPerson(name);
    if (isFirst) person.installApp();
    this.group.add(person);
    this.server.addMember(person);
    // A new seat has the first channel open, as its page has.
    for (const channel of this.channels.slice(0, 1)) person.goTo(channel);
    const seat: Seat = { person, language: this.languages[0], moderator: false, hasApp: isFirst };
    this.seats.push(seat);
    this.configure(seat, seat.language.locale, isFirst);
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
    if (seat === this.seats[0]) {
      this.server[change](seat.person, 'ManageGuild');
      this.roles[0][moderator ? 'giveTo' : 'takeFrom'](seat.person);
    }
    Object.assign(seat, { language, moderator });
    seat.person.setLocale(language.locale);
  }
}
