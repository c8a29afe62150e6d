import type { Words } from '../words.ts';

export const common: Words['common'] = {
  gameId: (id) => `ID игры: \`${id}\``,
  letter: (letter) => `Буква: **${letter}**`,
  round: (round, rounds) => `Раунд ${round} из ${rounds}`,
  page: (page, pages) => `Страница ${page} из ${pages}`,
  more: (count) => `… и ещё ${count}`,
  player: (number) => `Игрок ${number}`,
  category: (number) => `Категория ${number}`,
  gone: { left: 'вне игры', kicked: 'исключение' },
  colon: ':',
  hidden: '(скрыто)',
  uploadFailed: 'Discord не принял файл. Попробуй ещё раз.',
  inviteOnly: '🔒 Только по приглашению',
};
