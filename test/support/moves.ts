import type { Answer, CommandInput, Person } from '../../src/stand-in/index.ts';

const WORDS = {
  en: { join: 'Join', start: 'Start', write: 'Write', pass: 'Pass', rate: 'Rate', confirm: 'Confirm' },
  de: {
    join: 'Mitspielen',
    start: 'Start',
    write: 'Schreiben',
    pass: 'Passen',
    rate: 'Bewerten',
    confirm: 'Bestätigen',
  },
};

/** The usual runs of presses, by the labels of one language. */
export function movesIn(language: keyof typeof WORDS) {
  const words = WORDS[language];
  const openLobby = async ([initiator, ...others]: Person[], options: CommandInput = {}) => {
    const answer = await initiator.command('/slf create', options);
    for (const player of others) await player.press(words.join);
    return /`(\w{6})`/.exec(answer.text)?.[1] ?? '';
  };
  const write = async (player: Person, entries: Record<string, string>): Promise<Answer> => {
    await player.press(words.write);
    return player.submit(entries);
  };
  return {
    /** The first player creates the game and the others join. Returns its ID. */
    openLobby,
    async startGame(players: Person[], options: CommandInput = {}) {
      const id = await openLobby(players, options);
      await players[0].press(words.start);
      return id;
    },
    write,
    /** Each player writes their text into one category and passes, which ends the writing. */
    async writeAndPass(players: Person[], category: string, texts: string[]) {
      for (const [index, player] of players.entries()) {
        await write(player, { [category]: texts[index] ?? '' });
        await player.press(words.pass);
      }
    },
    async confirmAll(players: Person[]) {
      for (const player of players) {
        await player.press(words.rate);
        await player.press(words.confirm);
      }
    },
  };
}

export const { openLobby, startGame, write, writeAndPass, confirmAll } = movesIn('en');

/** The standings on a board, such as `['1. Ada 95 (+35)', …]`. */
export function standingsOn(message: { plain: string }) {
  return message.plain.split('\n').filter((line) => /^\d+\. .* \d+ \(\+\d+\)/.test(line));
}
