import { DAILY } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const day: Words['day'] = {
  name: 'Rodada diária',
  handedIn: (when) => `✔️ Sua folha foi entregue. O resultado sai ${when}.`,
  editUntil: (when) => `Dá para **Editar** até ${when}.`,
  timeOver: (when) => `Seu tempo de hoje acabou. A próxima rodada começa ${when}.`,
  offer: 'A última rodada tem respostas que nenhuma lista conhece. Quer avaliar algumas?',
  nobody: 'Ninguém jogou esta rodada.',
  notPlayed: 'Você não jogou esta rodada.',
  unconfirmed: (points) =>
    `Nenhuma lista conhece, e ninguém mais escreveu. Vale ${points} pontos, ou a pontuação cheia se duas pessoas ou a moderação aceitarem.`,
  votedOut: 'riscada na avaliação',
  provisional: (when) =>
    `Provisório: as avaliações ainda podem mudar os pontos. O resultado fica definitivo ${when}.`,
  tieBreak: 'Com os mesmos pontos, fica na frente quem deu as respostas mais raras.',
  final: 'Este resultado é definitivo.',
  shareHow: 'Copie isto e poste onde quiser. Não revela nenhuma resposta.',
  shared: (points, place, all) => `Pontos: ${points} · Posição ${place} de ${all}`,
  question: (number, all) => `Está certa? ${number} de ${all}`,
  twoDecide: 'São precisas duas pessoas de acordo. Ninguém vê sua avaliação.',
  youDecide: 'Você modera aqui, então sua resposta decide. **Não sei** deixa a decisão para os outros.',
  decided: (mark) => `Decidido até agora: ${mark}`,
  thanks: 'Valeu, era só isso.',
  nothingToRate: 'Naquela rodada você não tem nada para avaliar.',
  dayClosing: (when) => `Esta rodada fecha antes de os seus dois minutos acabarem. A próxima começa ${when}.`,
  dayClosed: 'Esta rodada está fechada. Vale o que chegou a tempo, e não dá para acrescentar nada.',
  dayLate: 'Este formulário chegou depois do seu tempo, por isso não vale. O que você enviou a tempo vale.',
  dayFull: `A rodada de hoje está cheia: cabem ${DAILY.players} pessoas. Amanhã tem lugar de novo.`,
  daySheetUsed:
    'Você já teve a folha de hoje, e ela foi apagada com os seus dados. Dá para jogar de novo na próxima rodada.',
  dayFinal: 'Aquela rodada já é definitiva e não pode mais ser avaliada.',
  dayPlayFirst: 'Quem jogou hoje pode avaliar a última rodada. Entregue primeiro a sua folha de hoje.',
  dayOwnEntry: 'Quem avalia as suas respostas são os outros, nunca você.',
};
