import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const seats: Words['seats'] = {
  title: 'Participantes',
  team: (number) => `Time ${number}`,
  computer: (number) => `Robô ${number}`,
  guestOf: (name) => `veio com ${name}`,
  levels: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
  levelHints: {
    easy: 'Lento, com lacunas e respostas manjadas',
    normal: 'Joga de igual para igual com uma pessoa adulta',
    hard: 'Preenche quase tudo e pede Stop',
  },
  level: (name) => `Robôs: ${name}`,
  computers: (count) => (count === 0 ? 'Sem robôs' : counted(count, 'robô', 'robôs')),
  teams: (count) => (count === 0 ? 'Sem times' : counted(count, 'time', 'times')),
  cannotAnswer: (categories) => `Os robôs não conhecem respostas para: ${categories}`,
  cannotAnswerFresh: 'Os robôs não conhecem respostas para a maioria das categorias extras.',
  switchMenu: 'Trocar de time',
  inTeam: (team) => `Você está no **${team}**.`,
  guestField: 'Nome',
  guestHint: 'Alguém que está com você e não tem Discord. Você digita a folha da pessoa',
  guestAdded: (name) => `${name} entrou. Vai escrever no papel, e você digita depois de cada rodada.`,
  writeFor: (name) => `Escrever por ${name}`,
  sheetOf: (name) => `Folha de ${name}`,
  typingTitle: 'Folhas de papel',
  typingHow: (typists, guests) => `${typists}, é hora de digitar o que está no papel: ${guests}`,
  typeNow: 'Digite o que está no papel. Antes disso, ninguém vê nenhuma resposta.',
  awaitTyping: (guests) => `Esperando as folhas de papel: ${guests}`,
  withoutGuests: (guests) => `**Seguir sem estas folhas?**\n${guests}`,
  removeMenu: 'Expulsar alguém',
  removeQuestion: (name) => `**Expulsar ${name} pelo resto desta partida?**`,
  handoverMenu: 'Passar a liderança',
  against: (level, wins, games) => `🤖 ${level}: venceu **${wins}** de ${games}`,
  tooManySides: `Em uma partida cabem ${LIMITS.players} participantes ou times, contando visitantes e até ${LIMITS.computers} robôs. Em times, jogam até ${LIMITS.peopleInTeams} pessoas.`,
};
