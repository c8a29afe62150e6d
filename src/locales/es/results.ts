import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const result: Words['result'] = {
  statsTitle: (name) => `### Partidas de ${name} aquí`,
  games: (games) => `🎲 Partidas: **${games}**`,
  wins: (wins) => `🏆 Victorias: **${wins}**`,
  average: (average) => `📈 Puntos por ronda: **${average}**`,
  solos: (solos) => `⭐ Solos: **${solos}**`,
  bestCategory: (name, average) => `🎯 Mejor categoría: **${name}** (${average} por ronda)`,
  withOthers: 'Con más gente',
  againstComputers: 'Contra bots',
  gamesAlone: (games) => `🎲 Partidas en solitario: **${games}**`,
  days: (days) => `📅 Días jugados: **${days}**`,
  openDays: 'Los puntos de un día cuentan cuando su resultado es definitivo.',
  noStats: 'Aún no hay partidas terminadas con más gente. `/slf create` abre una.',
  notCounted: (games) => `Sin contar: ${counted(games, 'partida', 'partidas')} en solitario`,
  leaderboard: (period) => `### Ranking · ${period}`,
  winsIn: (wins, games) =>
    `${counted(wins, 'victoria', 'victorias')} en ${counted(games, 'partida', 'partidas')}`,
  details: (average, solos) => `${average} puntos por ronda · ${counted(solos, 'Solo', 'Solos')}`,
  you: 'tú',
  nobodyRanked: 'Aún no hay nadie en el ranking. Termina una partida con alguien y saldrás aquí.',
  order: 'Por victorias y después por puntos por ronda. Las partidas en solitario no cuentan.',
  monthZone: (zone) => `Los meses se cuentan en ${zone}.`,
  history: '### Partidas anteriores',
  historyScope: 'Tus partidas y todas las de este canal',
  noHistory: 'Aún no hay partidas terminadas, ni tuyas ni de este canal. `/slf create` abre una.',
  players: (players) => counted(players, 'participante', 'participantes'),
  alone: 'en solitario',
  noWinner: 'No ganó nadie',
  yourPlace: (place) => `tú: ${place}.º`,
  openGame: 'Ver una partida',
  rounds: (rounds) => counted(rounds, 'ronda', 'rondas'),
  round: (round) => `Ronda ${round}`,
  allSheets: 'Todas las hojas de una ronda',
  allSheetsOf: (first, last) => `Todas las hojas: rondas ${first}–${last}`,
  columns: ['Ronda', 'Letra', 'Participante', 'Categoría', 'Respuesta', 'Resultado', 'Puntos'],
  file: 'Todas las respuestas de la partida, para Excel u otra hoja de cálculo.',
  noFiles:
    'No tengo permiso para adjuntar archivos en este canal. Alguien con rol de admin puede darme **Adjuntar archivos** aquí. Si jugaste la partida, `/slf history` también la muestra en los demás canales.',
};

export const contest: Words['contest'] = {
  atStake: 'Si corriges a los bots a tu favor, la partida no cuenta como victoria ni como récord.',
  overruling:
    '⚠️ Así corriges a los bots a tu favor. Si lo dejas, la partida no cuenta como victoria ni como récord.',
  lateAtStake: '⚠️ Si admites una hoja tardía contra bots, la partida no cuenta como victoria ni como récord.',
  voidStop: 'Los bots no aceptan una respuesta, así que pudieron terminar de escribir.',
  overruled: 'Se corrigió a los bots, así que la partida no cuenta como victoria ni como récord.',
  unopposed:
    'No cuenta como victoria contra el nivel: la ventaja viene de categorías que los bots no sabían responder o de respuestas dudosas que ningún rival revisó.',
  newBest: (level, points) => `🏅 Nuevo récord personal en ${level}: **${points}**`,
  best: (level, best, points) => `Récord personal en ${level}: ${best} · esta partida: ${points}`,
  fewLetters: (letters, skips) =>
    `Un récord exige al menos ${letters} letras en el sorteo y saltar ${skips} como mucho.`,
  bestOfLevel: (points) => `récord **${points}**`,
  howBestCounts: (categories) =>
    `El récord cuenta tus puntos donde los bots sabían una respuesta. Una partida de más de ${categories} casillas se reduce en proporción.`,
  nextLevel: (level) => `Siguiente nivel: ${level}`,
};
