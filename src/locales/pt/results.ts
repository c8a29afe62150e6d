import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const result: Words['result'] = {
  statsTitle: (name) => `### Partidas de ${name} aqui`,
  games: (games) => `🎲 Partidas: **${games}**`,
  wins: (wins) => `🏆 Vitórias: **${wins}**`,
  average: (average) => `📈 Pontos por rodada: **${average}**`,
  solos: (solos) => `⭐ Solos: **${solos}**`,
  bestCategory: (name, average) => `🎯 Melhor categoria: **${name}** (${average} por rodada)`,
  withOthers: 'Com outras pessoas',
  againstComputers: 'Contra robôs',
  gamesAlone: (games) => `🎲 Partidas sem mais ninguém: **${games}**`,
  days: (days) => `📅 Dias jogados: **${days}**`,
  openDays: 'Os pontos de um dia contam quando o resultado é definitivo.',
  noStats: 'Ainda não há partida terminada com outras pessoas. `/slf create` abre uma.',
  notCounted: (games) => `Fora da conta: ${counted(games, 'partida', 'partidas')} sem mais ninguém`,
  leaderboard: (period) => `### Ranking · ${period}`,
  winsIn: (wins, games) =>
    `${counted(wins, 'vitória', 'vitórias')} em ${counted(games, 'partida', 'partidas')}`,
  details: (average, solos) => `${average} pontos por rodada · ${counted(solos, 'Solo', 'Solos')}`,
  you: 'você',
  nobodyRanked: 'Ninguém no ranking ainda. Termine uma partida com alguém, e você aparece aqui.',
  order: 'Por vitórias, depois por pontos por rodada. Partidas sem mais ninguém não contam.',
  monthZone: (zone) => `Os meses seguem o horário ${zone}.`,
  history: '### Partidas anteriores',
  historyScope: 'Suas partidas e todas as deste canal',
  noHistory: 'Ainda não há partida terminada, nem sua nem deste canal. `/slf create` abre uma.',
  players: (players) => counted(players, 'participante', 'participantes'),
  alone: 'sem mais ninguém',
  noWinner: 'Ninguém venceu',
  yourPlace: (place) => `você: ${place}º`,
  openGame: 'Ver uma partida',
  rounds: (rounds) => counted(rounds, 'rodada', 'rodadas'),
  round: (round) => `Rodada ${round}`,
  allSheets: 'Todas as folhas de uma rodada',
  allSheetsOf: (first, last) => `Todas as folhas: rodadas ${first}–${last}`,
  columns: ['Rodada', 'Letra', 'Participante', 'Categoria', 'Resposta', 'Resultado', 'Pontos'],
  file: 'Todas as respostas da partida, para o Excel ou outra planilha.',
  noFiles:
    'Não tenho permissão para anexar arquivos neste canal. A administração pode me dar **Anexar arquivos** aqui. Se você jogou a partida, ela também aparece em `/slf history` nos outros canais.',
};

export const contest: Words['contest'] = {
  atStake: 'Se você contrariar os robôs a seu favor, a partida não vale vitória nem recorde.',
  overruling: '⚠️ Assim você contraria os robôs. Se ficar assim, a partida não vale vitória nem recorde.',
  lateAtStake: '⚠️ Se você aceitar uma folha atrasada contra robôs, a partida não vale vitória nem recorde.',
  voidStop: 'Os robôs contestam uma resposta, então puderam terminar de escrever.',
  overruled: 'Os robôs foram contrariados, então a partida não vale vitória nem recorde.',
  unopposed:
    'Não vale como vitória contra o nível: a vantagem vem de categorias que os robôs não sabiam responder, ou de respostas duvidosas que nenhum adversário avaliou.',
  newBest: (level, points) => `🏅 Novo recorde pessoal no ${level}: **${points}**`,
  best: (level, best, points) => `Recorde pessoal no ${level}: ${best} · esta partida: ${points}`,
  fewLetters: (letters, skips) =>
    `Um recorde exige pelo menos ${letters} letras no sorteio e no máximo ${skips} puladas.`,
  bestOfLevel: (points) => `recorde **${points}**`,
  howBestCounts: (categories) =>
    `O recorde conta seus pontos onde os robôs sabiam uma resposta. Uma partida com mais de ${categories} campos é reduzida na proporção.`,
  nextLevel: (level) => `Próximo nível: ${level}`,
};
