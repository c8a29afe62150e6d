import { FAVOURITE_BONUS, STOP_PENALTY } from '../../game/house-rules.ts';
import { PATIENCE } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const houseRule: Words['houseRule'] = {
  title: 'Regole della casa',
  names: {
    'stop-penalty': 'Stop con penalità',
    'late-stop': 'Stop ritardato',
    'no-stop': 'Senza Stop',
    alliteration: 'Allitterazione',
    majority: 'Maggioranza',
    favourite: 'Preferita',
  },
  effects: {
    'stop-penalty': `dire Stop con una risposta annullata costa ${STOP_PENALTY} punti`,
    'late-stop': `niente Stop nei primi ${PATIENCE.lateStop / 1000} secondi`,
    'no-stop': 'si scrive finché non passano tutti o scade il tempo',
    alliteration: 'più parole che iniziano tutte con la lettera valgono il doppio',
    majority: 'decide la maggioranza, chi conduce solo in caso di parità',
    favourite: `la risposta più votata prende ${FAVOURITE_BONUS} punti in più`,
  },
  rulesMenu: 'Scegli le regole che vuoi',
  points: (points) => `Punti: ${points}`,
  fresh: (count) =>
    count === 0
      ? 'Nessuna categoria extra'
      : `${counted(count, 'categoria extra', 'categorie extra')} a turno`,
  stopFrom: (when) => `Stop possibile: ${when}`,
  fullWithoutStop: 'Il tuo foglio è completo. Premi **Passo** quando hai finito.',
  closeAsStop: '**Chiudere il turno per tutti?**\nCon le vostre regole della casa, conta come un tuo Stop.',
  closeAsHurry:
    '**Chiudere il turno per tutti?**\nCon le vostre regole della casa, chi sta scrivendo ha ancora un minuto.',
  favouriteMenu: 'Scegli la tua preferita',
  favourite: (entries) => `💖 **Preferita:** ${entries}`,
  doubled: 'allitterazione, vale il doppio',
  favoured: `preferita, ${FAVOURITE_BONUS} in più`,
  penalty: (points) => `Penalità per lo Stop −${points}`,
  paidPenalty: (name, points) => `🛑 ${name} ha detto Stop con una risposta annullata: −${points}`,
};
