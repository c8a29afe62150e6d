import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const teams: Words['teams'] = {
  name: 'Nomear time',
  shuffle: 'Embaralhar',
  field: 'Nome do seu time',
  hint: 'Deixe vazio para usar o número do time',
  authorColumn: 'Escrita por',
  teamNameTooLong: `O nome de um time pode ter até ${LIMITS.nameLength} caracteres.`,
  teamNameHidden: 'Esse nome foi ocultado nesta partida. Escolha outro.',
  teamNamesFixed: 'Os times recebem o nome antes de a partida começar.',
  teamNameTaken: (name) =>
    `${name} poderia ser confundido com outra pessoa ou outro time. Escolha outro nome.`,
};

export const ending: Words['ending'] = {
  namedWinner: (name) => `🏆 Vitória para ${name}!`,
  tally: (wins) => `🏅 Vitórias de hoje: ${wins}`,
  tallyInOwnTime: (wins) => `🏅 Vitórias até agora: ${wins}`,
  inRound: (name, round) => `${name} na rodada\u00a0${round}`,
  comeback: (name, points, round) =>
    `📈 Virada: ${name}, **${counted(points, 'ponto', 'pontos')}** atrás após a rodada ${round}`,
  favourite: (entry, name, round) => `💖 Palavra favorita da rodada ${round}: ${entry}, de ${name}`,
  bluff: (entry, name) => `🎭 Blefe mais ousado: ${entry}, de ${name}`,
  quickestStop: (seconds, who) => `⚡ Stop mais rápido: **${seconds} s** · ${who}`,
  bestRound: (points, who) => `🔥 Melhor rodada: **${counted(points, 'ponto', 'pontos')}** · ${who}`,
  solos: (solos, who) => `⭐ Mais Solos: **${solos}** · ${who}`,
};
