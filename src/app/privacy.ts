import { knowsLetter } from '../game/clocks.ts';
import { liveRound, occupantAt, ownSideOf, sheetOf } from '../game/roster.ts';
import type { SideId } from '../game/state.ts';
import { UnreadableGame } from '../store/format.ts';
import { readGame, setAside } from '../store/games.ts';
import { eraseMentionsOf } from '../store/invitation-messages.ts';
import { deleteInvitationsOf, invitationsOf } from '../store/invitations.ts';
import { eraseRanksOf } from '../store/leaderboards.ts';
import { eraseMailsBy, mailsBy } from '../store/mail.ts';
import { entriesBy, erasePlayer, gamesOf, type Seated, seatsOf } from '../store/people.ts';
import { eraseRemindersOf, remindersOf } from '../store/reminders.ts';
import { personalBestsOf } from '../store/results.ts';
import { eraseSeasonRanksOf, seasonRanksOf } from '../store/season-ranks.ts';
import { eraseSeasonRolesOf, seasonRolesOf } from '../store/season-roles.ts';
import { eraseStreaksOf, streaksOf } from '../store/streaks.ts';
import { NewerFormat } from '../store/upgrades.ts';
import type { App } from './app.ts';
import { forgetIn } from './change.ts';
import { sharedRanksOf } from './leaderboards.ts';
import { skipUnreadable } from './look.ts';

/** Keeps each query short, so that a keen player's download holds up nobody. */
const GAMES_PER_QUERY = 20;

export type PersonalData = Record<string, unknown> & { games: object[] };

/** All that is stored about a person, as plain data for a JSON file. */
export async function personalData(app: App, userId: string): Promise<PersonalData> {
  const ids = await gamesOf(app.db, userId);
  const games: object[] = [];
  for (let start = 0; start < ids.length; start += GAMES_PER_QUERY) {
    const batch = ids.slice(start, start + GAMES_PER_QUERY);
    const scored = await entriesBy(app.db, userId, batch);
    for (const seated of await seatsOf(app.db, userId, batch)) {
      const { gameId, scope, venueId, createdAt, finishedAt, name, categories } = seated;
      const entriesOf = (seat: SideId): object[] =>
        scored
          .filter((entry) => entry.gameId === gameId && entry.seat === seat)
          .map(({ round, letter, category, text, author, mark, points }) => ({
            round,
            letter,
            category: (seated.categoriesByRound[round - 1] ?? categories)[category],
            text,
            author: author === null ? undefined : author === seated.seat ? 'you' : 'a teammate',
            mark,
            points,
          }));
      const underWay = finishedAt ? undefined : await roundUnderWay(app, seated);
      games.push({
        id: gameId,
        server: scope,
        channel: venueId,
        createdAt,
        finishedAt,
        name,
        entries: entriesOf(seated.side),
        teamNames: unlessEmpty(seated.teamNames),
        stops: unlessEmpty(seated.stops),
        slowForms: unlessEmpty(seated.slowForms),
        earlierWins: seated.earlierWins,
        guests: unlessEmpty(seated.guests)?.map((guest) => ({
          name: guest.name,
          entries: entriesOf(guest.seat),
        })),
        underWay,
      });
    }
  }
  return {
    userId,
    exportedAt: new Date(app.clock.now()),
    games,
    personalBests: await personalBestsOf(app.db, userId),
    sharedLeaderboards: await sharedRanksOf(app, userId),
    seasons: await seasonRanksOf(app.db, userId),
    seasonRoles: await seasonRolesOf(app.db, userId),
    streaks: await streaksOf(app.db, userId),
    reminders: await remindersOf(app.db, userId),
    invitedTo: await invitationsOf(app.db, userId),
    mails: await mailsBy(app.db, userId),
  };
}

/** The file leaves out what a game did not have. */
function unlessEmpty<Item>(list: Item[]): Item[] | undefined {
  return list.length === 0 ? undefined : list;
}

async function roundUnderWay(app: App, seated: Seated): Promise<object | undefined> {
  const { gameId, guests } = seated;
  const game = (await readGame(app.db, gameId).catch(skipUnreadable))?.game;
  const round = game && liveRound(game);
  if (game?.daily && !round) return { ratings: game.daily.votes.filter(({ seat }) => seat === seated.seat) };
  if (!game || !round) return undefined;
  // What a team writes is secret from those who are no longer in it.
  const seat = occupantAt(game, seated.seat).status === 'playing' ? seated.side : ownSideOf(seated.seat);
  const isOwn = (part: { seat: SideId }): boolean => part.seat === seat;
  // In own time, so are the letter and the entries from whoever has not pressed Write.
  if (
    !knowsLetter(
      game,
      game.members.find((member) => member.seat === seated.seat),
    )
  )
    return { round: round.number };
  return {
    round: round.number,
    letter: round.letter,
    sheet: sheetOf(round, seat),
    guestSheets: unlessEmpty(guests)?.flatMap((guest) => sheetOf(round, guest.seat) ?? []),
    lateSheet: round.late.find(isOwn),
    rating: 'judging' in game.stage ? game.stage.judging.ratings.find(isOwn) : undefined,
  };
}

/** Erases all that is stored about a person. Returns how much that was. Throws if a newer version holds any of it. */
export async function forgetPerson(
  app: App,
  userId: string,
): Promise<{ games: number; invitations: number; mails: number; reminders: number }> {
  // First, so that no more mail leaves in their name.
  const mails = await eraseMailsBy(app.db, userId);
  await eraseMentionsOf(app.db, userId);
  const ids = await gamesOf(app.db, userId);
  let newer: NewerFormat | undefined;
  for (const gameId of ids) {
    try {
      await forgetIn(app, gameId, userId);
    } catch (err) {
      if (err instanceof NewerFormat) {
        newer = err;
        continue;
      }
      if (!(err instanceof UnreadableGame)) throw err;
      app.log.error(
        { err, game: gameId },
        'erased a person from an unreadable game, and its live round with them',
      );
      await app.db.transaction(async (tx) => {
        await setAside(tx, gameId, app.clock.now(), { dropState: true });
        await erasePlayer(tx, gameId, userId);
      });
    }
  }
  // After the games, since a leaderboard that is shared meanwhile is made from those.
  await eraseRanksOf(app.db, userId, app.clock.now());
  await eraseSeasonRanksOf(app.db, userId);
  await eraseSeasonRolesOf(app.db, userId);
  await eraseStreaksOf(app.db, userId);
  const reminders = await eraseRemindersOf(app.db, userId);
  const invitations = await deleteInvitationsOf(app.db, userId);
  if (newer) throw newer;
  return { games: ids.length, invitations, mails, reminders };
}
