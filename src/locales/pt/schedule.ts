import { SCHEDULE } from '../../game/schedule.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const schedule: Words['schedule'] = {
  result: 'Resultado',
  how: '**Escrever** mostra a letra e começa os seus dois minutos.',
  closes: (when, time) => `Termina ${when} (${time})`,
  over: 'Esta rodada acabou.',
  players: (count) => `${counted(count, 'folha', 'folhas')}`,
  somebody: 'alguém',
  rarest: 'As mais raras',
  commonest: 'As mais comuns',
  provisional: 'Provisório por um dia.',
  final: 'Definitivo.',
  serverStreak: (days) => `🔥 Sequência do servidor: ${counted(days, 'dia', 'dias')}`,
  ownStreak: (days) => `⚡ Sua sequência: ${counted(days, 'dia', 'dias')}`,
  played: '✔️ Você já jogou hoje.',
  soFar: (count) => `📝 Folhas até agora: ${count}`,
  paused: (days) => `⏸️ Em pausa, porque ninguém joga há ${counted(days, 'dia', 'dias')}.`,
  isPaused: '⏸️ Está em pausa.',
  resumeHow: 'Qualquer pessoa pode abrir uma nova rodada com **Retomar**.',
  ended: 'A rodada diária está desativada.',
  reminder: '🔔 Há uma nova rodada diária.',
  reminderOn: '🔔 Vou mencionar você quando começar uma nova rodada diária.',
  reminderLapses: (days) => `Eu paro se você ficar ${counted(days, 'dia', 'dias')} sem jogar.`,
  reminderOff: '🔕 Não vou mais mencionar você.',
  saved: '✔️ Salvo.',
  when: (time, zone, channel) => `Todo dia, **${time}** (${zone}), em ${channel}`,
  pack: (name) => `Pacote das novas rodadas: **${name}**`,
  packGone: 'O pacote foi apagado, então as novas rodadas usam a mistura de sempre.',
  role: (role) => `Cargo para quem vencer a temporada: ${role}`,
  reminders: (count) => `Lembretes: ${count}`,
  changeHow: 'Para mudar um ajuste, use `/slf daily` só com essa opção.',
  setUpHow: 'Para começar neste canal, use `/slf daily` com `time` e `zone`, por exemplo 9:00 e São Paulo.',
  askModerator: 'Alguém da moderação pode começar uma.',
  turnOffQuestion:
    '### Desativar a rodada diária?\nA rodada de hoje termina agora e é pontuada. Todas as sequências e os lembretes são apagados. Os resultados e as temporadas ficam.',
  cannotPost: 'A rodada diária precisa de um canal em que eu possa postar sozinho.',
  noPrivateThread: 'A rodada diária não pode ficar em um tópico privado. Use um canal ou um tópico público.',
  privacy:
    '**Rodada diária:** sua sequência fica guardada até acabar, seu lembrete até você desativá-lo ou parar de jogar, e suas avaliações por um dia.',
  remindersDeleted: 'Seus lembretes foram apagados.',
  trouble: {
    channelGone: 'Esse canal foi apagado. **Continuar aqui** traz a rodada diária para este.',
    forbidden:
      'O Discord recusou minha última mensagem. Confira se posso ver esse canal e postar nele. Tento de novo a cada hora.',
    archived: 'Esse tópico está fechado. Alguém precisa abri-lo de novo.',
    filtered:
      'O filtro do servidor bloqueou minha última mensagem. A administração pode me isentar no AutoMod.',
    mentionsFiltered:
      'O filtro do servidor bloqueou os últimos lembretes. A administração pode me isentar no AutoMod.',
  },
  refusal: {
    serverOnly: 'A rodada diária só existe em servidores. Aqui você pode jogar com `/slf create`.',
    needsTimeAndZone:
      'Para começar a rodada diária, preciso de `time` e `zone`, por exemplo 9:00 e São Paulo.',
    notSetUp: 'Este servidor não tem rodada diária.',
    remindersFull: `Lembro no máximo ${SCHEDULE.reminders} pessoas por servidor, e a lista está cheia.`,
    needsChannel: 'Não alcanço mais o canal da rodada diária. A moderação precisa configurá-la de novo.',
    changedMeanwhile: 'A rodada diária acabou de mudar. Tente de novo.',
  },
};
