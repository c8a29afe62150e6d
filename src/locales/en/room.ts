import { ROOM } from '../../game/limits.ts';

/** For a game with so many players that each rates a share. */
export const room = {
  share: 'Your share',
  shareHow:
    'Strike what does not count, then **Confirm**. Others rate these entries too, and the majority decides.',
  nothingToRate: 'Nothing needs your rating in this round.',
  ratingHow: 'Press **Rate** for your share of the entries. Nobody sees your rating.',
  confirmed: (count: number, all: number) => `Confirmed: ${count} of ${all}`,
  closes: (when: string) => `⏱️ The rating closes ${when}`,
  asked: (names: string) => `New entries to rate: ${names}`,
  noTable: `With more than ${ROOM.sides} players, everybody rates a share instead of marking at the table.`,
  newest: (names: string) => `Joined last: ${names}`,
  place: (place: number, all: number) => `You are in place **${place}** of ${all}.`,
  noPlace: 'You have no place in this game yet.',
  findTitle: 'Find an entry',
  findLabel: 'What are you looking for?',
  findHint: 'A part of the entry, or the name of its writer',
  found: (search: string) => `### Found for “${search}”`,
  nothingFound: (search: string) => `Nothing was found for “${search}”.`,
  openLine: 'Open an entry',
};
