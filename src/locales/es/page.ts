import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const page: Words['page'] = {
  yourName: 'Tu nombre',
  reclaim: 'Ya tengo un lugar',
  ownName: 'Si eres tú, presiona «Ya tengo un lugar».',
  asked: (name) => `Pediste el lugar de ${name}.`,
  compare: 'Quien dirige la partida lo aprueba en Discord. Dile este número:',
  declined: 'Tu petición fue rechazada. Puedes unirte con otro nombre.',
  claim: (name) => `Este enlace es para ${name}. ¿Escribir aquí en vez de en Discord?`,
  startsByItself: 'La partida empieza sola.',
  scan: 'Escanea y juega desde tu móvil',
  unknown: 'Este enlace no abre ninguna partida, o ya no vale. Pide uno nuevo a quien dirige.',
  forgotten: 'Tus datos se borraron. ¡Gracias por jugar!',
  replaced:
    'Este navegador ya no tiene lugar en la partida. Abre su enlace para unirte o recuperar tu lugar.',
  tooManyTabs: 'Esta partida está abierta en demasiadas pestañas. Sigue en una más reciente o recarga esta.',
  outdated: 'Eso quedó desactualizado. La página ya muestra cómo va la partida.',
  full: `La partida está llena. Caben ${LIMITS.players} personas a la vez, y ${LIMITS.seats} en total.`,
  tooFast: 'Están llegando demasiadas cosas a la vez. Espera un momento y vuelve a intentarlo.',
  offline: 'Sin conexión. Reintentando …',
  notSent: 'Se cortó la conexión. Si nada cambió, presiona otra vez.',
  saving: 'Guardando …',
  saved: 'Guardado',
  unsaved: 'Queda en este móvil hasta que vuelva la conexión',
  notCounted: 'Esto no llegó a tiempo, así que no cuenta:',
  sendLate: 'Enviarlo como hoja tardía',
  timeLeft: 'Tiempo restante',
  elapsed: 'Tiempo transcurrido',
  lastChance: 'Lo que escribas ahora todavía cuenta.',
  strikeHow: 'Toca una respuesta para tacharla. Toca = si es igual a otra.',
  tableHow: 'Coméntenlo. Toca tu respuesta para tacharla, o = si es igual a otra.',
  hurry: (name) => `⏰ ¡${name} pide prisa!`,
  finished: (count, all) => `Han terminado: ${count} de ${all}`,
  standings: 'Posiciones',
  awaitAgain: 'Deja esta página abierta. Si hay otra partida, conservas tu lugar.',
  leaveQuestion: '¿Salir de la partida? Tus puntos se quedan y puedes volver.',
  stored:
    '**Se guarda** de esta partida: el nombre que escribiste, las horas, tus respuestas y tus puntos. Se muestran en el canal de Discord de la partida, en los demás móviles y en la pantalla grande. Las revisiones solo se guardan hasta puntuar la ronda. Una respuesta sobre la que se decidió queda allí como precedente. Si solo la escribiste tú, se borra con tus datos.',
  kept: (days) =>
    `Una cookie me dice que este lugar es tuyo, y no hace nada más. Hasta ${days} días después de la partida puedes ver aquí tus resultados y borrar tus datos. Después, pídeselo a quien aloja el bot.`,
  question:
    '¿Borrar tus datos?\nTu nombre y tus respuestas se borran de esta partida y de las anteriores de las que viene tu lugar, y sales de la partida. El resto conserva sus puntos.\nNo se puede deshacer.',
  linked: 'Aquí juegas con tu cuenta de Discord. `/slf privacy` en Discord muestra y borra sus datos.',
  disconnect: 'Desconectar este navegador',
  disconnected: 'Este navegador dejó su lugar. ¡Gracias por jugar!',
};
