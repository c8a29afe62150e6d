import type { Person, Server, StandIn, TextChannel } from '../stand-in/index.ts';
import type { Mailbox } from './mailbox.ts';
import type { Locale } from './page/protocol.ts';

const NAMES = 'Ada Bob Cy Dee Eli Fay Gus Hana Ivo Jo Kim Lou'.split(' ');
const FIRST_SEATS = 3;
const CHANNELS = ['games', 'lounge'];

export interface Seat {
  readonly person: Person;
  locale: Locale;
  moderator: boolean;
}

/** The playground's one Discord server, and the people whom a visitor can play as. */
export class Room {
  readonly discord: StandIn;
  readonly mailbox: Mailbox | undefined;
  readonly server: Server;
  readonly channels: readonly TextChannel[];
  readonly seats: Seat[] = [];

  constructor(discord: StandIn, mailbox?: Mailbox) {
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
    const seat: Seat = { person: this.server.addMember(name), locale: 'en-US', moderator: false };
    this.seats.push(seat);
    this.configure(seat, seat.locale, this.seats.length === 1);
    return seat;
  }

  seat(id: string | undefined): Seat | undefined {
    return this.seats.find(({ person }) => person.id === id);
  }

  /** As a moderator, the first seat also manages the server. */
  configure(seat: Seat, locale: Locale, moderator: boolean): void {
    const change = moderator ? 'allow' : 'deny';
    this.server[change](seat.person, 'ManageMessages');
    if (seat === this.seats[0]) this.server[change](seat.person, 'ManageGuild');
    Object.assign(seat, { locale, moderator });
    seat.person.setLocale(locale);
  }
}
