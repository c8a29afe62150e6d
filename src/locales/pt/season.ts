import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const season: Words['season'] = {
  title: (month) => `### Temporada · ${month}`,
  over: (month) => `### 🏆 A temporada acabou · ${month}`,
  final: (days) => `Classificação final após ${counted(days, 'dia', 'dias')}`,
  running: (days) =>
    `Após ${counted(days, 'dia', 'dias')}. Um dia conta quando o resultado dele é definitivo.`,
  noDayYet:
    'Nenhum dia contou ainda. Uma rodada diária conta quando o resultado é definitivo, se pelo menos duas pessoas jogaram.',
  points: (points) => `**${counted(points, 'ponto', 'pontos')}**`,
  details: (days, wins) =>
    `${counted(days, 'dia jogado', 'dias jogados')} · ${counted(wins, 'vitória', 'vitórias')}`,
  howItCounts: (first, rest) =>
    `Os primeiros lugares de um dia valem ${first} pontos, e os demais, ${rest}. Dias com uma só pessoa não contam.`,
  prize: (role) => `Quem vencer a temporada recebe ${role}.`,
  roleGiven: (role) => `O primeiro lugar fica com ${role} até o fim da próxima temporada.`,
  roleNotGiven: (role) => `Não consegui dar ${role}.`,
  unfitRole: (role) => `${role} não pode ser o cargo de quem vence.`,
  allowRoles: 'Permita-me Gerenciar cargos',
  auditLog: (month) => `Temporada ${month} da rodada diária`,
  trouble: {
    roleGone: 'O cargo não existe mais.',
    notAssignable: 'O Discord o gerencia, então ninguém pode dá-lo.',
    hasPermissions: 'Ele tem permissões que `@everyone` não tem, e um prêmio não deve dar poder.',
    opensChannel: 'Um canal dá a ele permissões próprias, e um prêmio não deve dar poder.',
    callerMayNot: 'Você precisa de Gerenciar cargos neste servidor para que ele seja dado.',
    aboveCaller: 'Ele não está abaixo do seu cargo mais alto, então você não poderia dá-lo.',
    botAbsent: 'Não sou membro deste servidor. Um admin pode me adicionar.',
    botMayNot: 'Falta-me a permissão Gerenciar cargos.',
    aboveBot:
      'Ele não está abaixo do meu cargo mais alto. Um admin pode subir o meu em Configurações do servidor → Cargos.',
    twoFactor: 'Este servidor exige autenticação de dois fatores, e quem hospeda este bot não a ativou.',
    winnerLeft: 'Quem venceu não está mais neste servidor.',
    refused: 'O Discord recusou. Confira se tenho Gerenciar cargos e se o meu cargo está acima deste.',
  },
};
