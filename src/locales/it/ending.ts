import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const teams: Words['teams'] = {
  name: 'Nome squadra',
  shuffle: 'Mescola',
  field: 'Nome della tua squadra',
  hint: 'Lascia vuoto per usare il numero della squadra',
  authorColumn: 'Scritta da',
  teamNameTooLong: `Il nome di una squadra può avere al massimo ${LIMITS.nameLength} caratteri.`,
  teamNameHidden: 'Questo nome è stato nascosto in questa partita. Scegline un altro.',
  teamNamesFixed: 'Le squadre ricevono il nome prima dell’inizio della partita.',
  teamNameTaken: (name) =>
    `${name} si potrebbe confondere con un’altra persona o squadra. Scegli un altro nome.`,
};

export const ending: Words['ending'] = {
  namedWinner: (name) => `🏆 Vittoria per ${name}!`,
  tally: (wins) => `🏅 Vittorie di oggi: ${wins}`,
  tallyInOwnTime: (wins) => `🏅 Vittorie finora: ${wins}`,
  inRound: (name, round) => `${name} nel turno\u00a0${round}`,
  comeback: (name, points, round) =>
    `📈 Rimonta: ${name}, sotto di **${counted(points, 'punto', 'punti')}** dopo il turno ${round}`,
  favourite: (entry, name, round) => `💖 Parola preferita del turno ${round}: ${entry}, di ${name}`,
  bluff: (entry, name) => `🎭 Il bluff più audace: ${entry}, di ${name}`,
  quickestStop: (seconds, who) => `⚡ Lo Stop più veloce: **${seconds} s** · ${who}`,
  bestRound: (points, who) => `🔥 Miglior turno: **${counted(points, 'punto', 'punti')}** · ${who}`,
  solos: (solos, who) => `⭐ Più Solo: **${solos}** · ${who}`,
};
