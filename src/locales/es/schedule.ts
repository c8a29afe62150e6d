import { SCHEDULE } from '../../game/schedule.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const schedule: Words['schedule'] = {
  result: 'Resultado',
  how: '**Escribir** te muestra la letra y pone en marcha tus dos minutos.',
  closes: (when, time) => `Cierra ${when} (${time})`,
  over: 'Esta ronda ha terminado.',
  players: (count) => `${counted(count, 'hoja', 'hojas')}`,
  somebody: 'alguien',
  rarest: 'Las más raras',
  commonest: 'Las más comunes',
  provisional: 'Provisional durante un día.',
  final: 'Definitivo.',
  serverStreak: (days) => `🔥 Racha del servidor: ${counted(days, 'día', 'días')}`,
  ownStreak: (days) => `⚡ Tu racha: ${counted(days, 'día', 'días')}`,
  played: '✔️ Hoy ya has jugado.',
  soFar: (count) => `📝 Hojas hasta ahora: ${count}`,
  paused: (days) => `⏸️ En pausa, porque nadie ha jugado en ${counted(days, 'día', 'días')}.`,
  isPaused: '⏸️ Está en pausa.',
  resumeHow: 'Cualquiera puede abrir una ronda nueva con **Reanudar**.',
  ended: 'La ronda diaria está desactivada.',
  reminder: '🔔 Hay una nueva ronda diaria.',
  reminderOn: '🔔 Te mencionaré cuando empiece una nueva ronda diaria.',
  reminderLapses: (days) => `Dejaré de hacerlo si pasas ${counted(days, 'día', 'días')} sin jugar.`,
  reminderOff: '🔕 Ya no te mencionaré.',
  saved: '✔️ Guardado.',
  when: (time, zone, channel) => `Cada día, **${time}** (${zone}), en ${channel}`,
  pack: (name) => `Paquete de las nuevas rondas: **${name}**`,
  packGone: 'Su paquete se ha borrado, así que las nuevas rondas usan la mezcla habitual.',
  role: (role) => `Rol para quien gane la temporada: ${role}`,
  reminders: (count) => `Recordatorios: ${count}`,
  changeHow: 'Para cambiar un ajuste, usa `/slf daily` solo con esa opción.',
  setUpHow: 'Para iniciarla en este canal, usa `/slf daily` con `time` y `zone`, por ejemplo 9:00 y Madrid.',
  askModerator: 'Alguien de moderación puede iniciarla.',
  turnOffQuestion:
    '### ¿Desactivar la ronda diaria?\nLa ronda de hoy se cierra ahora y se puntúa. Se borran todas las rachas y los recordatorios. Los resultados y las temporadas se quedan.',
  cannotPost: 'La ronda diaria necesita un canal en el que yo pueda escribir por mi cuenta.',
  noPrivateThread: 'La ronda diaria no puede ir en un hilo privado. Usa un canal o un hilo público.',
  privacy:
    '**Ronda diaria:** tu racha se guarda hasta que termina, tu recordatorio hasta que lo quitas o dejas de jugar, y tus revisiones un día.',
  remindersDeleted: 'Tus recordatorios se han borrado.',
  trouble: {
    channelGone: 'Ese canal se ha borrado. **Traer aquí** trae la ronda diaria a este.',
    forbidden:
      'Discord rechazó mi último mensaje. Comprueba que puedo ver ese canal y escribir en él. Lo reintento cada hora.',
    archived: 'Ese hilo está cerrado. Alguien tiene que abrirlo de nuevo.',
    filtered:
      'El filtro del servidor bloqueó mi último mensaje. Alguien con rol de admin puede eximirme en AutoMod.',
    mentionsFiltered:
      'El filtro del servidor bloqueó los últimos recordatorios. Alguien con rol de admin puede eximirme en AutoMod.',
  },
  refusal: {
    serverOnly: 'La ronda diaria solo existe en servidores. Aquí puedes jugar con `/slf create`.',
    needsTimeAndZone: 'Para iniciar la ronda diaria necesito `time` y `zone`, por ejemplo 9:00 y Madrid.',
    notSetUp: 'Este servidor no tiene ronda diaria.',
    remindersFull: `Aviso como mucho a ${SCHEDULE.reminders} personas por servidor, y ya hay tantas.`,
    needsChannel:
      'Ya no llego al canal de la ronda diaria. Alguien de moderación tiene que configurarla de nuevo.',
    changedMeanwhile: 'La ronda diaria acaba de cambiar. Inténtalo de nuevo.',
  },
};
