import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const common: Words['common'] = {
  gameId: (id) => `ID : \`${id}\``,
  letter: (letter) => `Lettre : **${letter}**`,
  round: (round, rounds) => `Manche ${round} sur ${rounds}`,
  page: (page, pages) => `Page ${page} sur ${pages}`,
  more: (count) => `… et ${counted(count, 'autre', 'autres')}`,
  player: (number) => `Personne ${number}`,
  category: (number) => `Catégorie ${number}`,
  gone: { left: 'abandon', kicked: 'exclusion' },
  colon: ' :',
  hidden: '(masqué)',
  uploadFailed: 'Discord n’a pas accepté le fichier. Réessaie.',
  inviteOnly: '🔒 Sur invitation',
};
