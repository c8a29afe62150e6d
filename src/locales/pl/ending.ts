import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const teams: Words['teams'] = {
  name: 'Nazwij drużynę',
  shuffle: 'Wymieszaj',
  field: 'Nazwa twojej drużyny',
  hint: 'Zostaw puste, aby używać numeru drużyny',
  authorColumn: 'Autor',
  teamNameTooLong: `Nazwa drużyny może mieć do ${LIMITS.nameLength} znaków.`,
  teamNameHidden: 'Ta nazwa została ukryta w tej grze. Wybierz inną.',
  teamNamesFixed: 'Drużynom nadaje się nazwy przed startem gry.',
  teamNameTaken: (name) => `Nazwę ${name} można pomylić z inną osobą lub drużyną. Wybierz inną.`,
};

export const ending: Words['ending'] = {
  namedWinner: (name) => `🏆 Wygrywa drużyna ${name}!`,
  tally: (wins) => `🏅 Dzisiejsze wygrane: ${wins}`,
  tallyInOwnTime: (wins) => `🏅 Dotychczasowe wygrane: ${wins}`,
  inRound: (name, round) => `${name} w rundzie\u00a0${round}`,
  comeback: (name, points, round) =>
    `📈 Pogoń: ${name}, **${counted(points, 'punkt', 'punkty', 'punktów')}** straty po rundzie ${round}`,
  favourite: (entry, name, round) => `💖 Faworyt rundy ${round}: ${entry} · ${name}`,
  bluff: (entry, name) => `🎭 Najśmielszy blef: ${entry} · ${name}`,
  quickestStop: (seconds, who) => `⚡ Najszybszy Stop: **${seconds} s** · ${who}`,
  bestRound: (points, who) =>
    `🔥 Najlepsza runda: **${counted(points, 'punkt', 'punkty', 'punktów')}** · ${who}`,
  solos: (solos, who) => `⭐ Najwięcej Solo: **${solos}** · ${who}`,
};
