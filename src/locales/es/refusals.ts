import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const refusal: Words['refusal'] = {
  noCategories: 'Ahí no encuentro ninguna categoría. Escríbelas así: `Nombre, Animal, Color`',
  tooManyCategories: (count) => `Son ${count} categorías, y el máximo es ${LIMITS.categories}.`,
  categoryTooLong: (name) =>
    `“${name}” tiene más de ${LIMITS.categoryLength} caracteres. Acórtala o separa las categorías con comas.`,
  categoryRepeated: (name) => `“${name}” está dos veces en la lista. Pon cada categoría una sola vez.`,
  noLetters: 'Ahí no encuentro ninguna letra. Escríbelas así: `ABCDE` o `A-M`',
  notALetter: (text) => `“${text}” no es una letra. Escríbelas así: \`ABCDE\` o \`A-M\``,
  tooManyLetters: (count) => `Son ${count} letras, y el máximo es ${LIMITS.letters}.`,
  tooManyRounds: (rounds, letters) =>
    `Las letras no se repiten, así que con ${counted(letters, 'letra', 'letras')} no se pueden jugar ${rounds} rondas. Elige menos rondas o más letras.`,
  outOfRange: (option, min, max) => `Para \`${option}\`, elige un valor de ${min} a ${max}.`,
  unknownGame: (id) => `Aquí no hay ninguna partida \`${id}\`. Revisa el ID o abre una con \`/slf create\`.`,
  notAGameId: (typed) =>
    `“${typed}” no es un ID de partida. Un ID tiene seis letras y números, como \`K7M2PQ\`.`,
  noGameHere:
    'No hay ninguna partida en este canal. Abre una con `/slf create` o únete a otra con `/slf join` y su ID.',
  severalGames: (channels) =>
    `Estás en varias partidas. Usa el comando en el canal de la partida: ${channels}`,
  venueBusy: (id) =>
    `Este canal ya tiene una partida (\`${id}\`). Para abrir una nueva, usa otro canal o un hilo.`,
  missingPermissions: (names) =>
    `No puedo escribir en el canal de la partida. Pide a alguien con rol de admin que me dé estos permisos: ${names}`,
  permission: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensajes',
    SendMessagesInThreads: 'Enviar mensajes en hilos',
  },
  notFromHere: 'Eso solo funciona donde se jugó la partida.',
  noMailInDm:
    'Un correo no sirve para entrar en un MD o un grupo. Añade a esa persona en Discord y podrá unirse.',
  boardWouldBePrivate:
    'Discord solo te mostraría la partida a ti, así que no abrí ninguna. Aquí necesitas **Enviar mensajes** y **Usar aplicaciones externas**, o que alguien con rol de admin me añada al servidor.',
  outdated: 'Eso quedó desactualizado. `/slf status` muestra cómo va la partida.',
  notPlaying: 'No estás en esta partida.',
  kicked: 'Te expulsaron de esta partida. Puedes jugar en la próxima.',
  gameFull: `La partida está llena: pueden jugar ${LIMITS.players} a la vez, ${LIMITS.seats} en total. Abre otra en un canal distinto.`,
  teamsFixed: 'Con la partida empezada, nadie cambia de equipo.',
  guestName: `Cada visitante necesita un nombre de hasta ${LIMITS.nameLength} caracteres.`,
  deadLink: 'Este enlace ya no sirve. Pide uno nuevo a alguien de la partida.',
  seatGone: 'Este navegador ya no tiene sitio en esa partida.',
  seatName: `Escribe un nombre de hasta ${LIMITS.nameLength} caracteres.`,
  nameTaken: 'Alguien de esta partida ya se llama así. Elige otro nombre.',
  noSeatOfName: 'Aquí nadie juega en un navegador con ese nombre. Revisa cómo se escribe.',
  tooManySeatRequests: 'Demasiada gente ha pedido un sitio. Pide un enlace nuevo a quien dirige la partida.',
  onlyOnDiscord: 'Eso solo funciona en Discord.',
  browserCannotLead: 'Quien juega en un navegador no puede dirigir. Elige a alguien que esté en Discord.',
  browserHasSeat: 'Este navegador ya tiene otro sitio en la partida. Abre el enlace en otro.',
  guestRepeated: (name) => `Ya añadiste a ${name}. Para otra persona, elige otro nombre.`,
  notYourGuest: 'Solo quien añadió a esa persona puede escribir por ella.',
  initiatorOnly: (name) => `Eso solo puede hacerlo ${name}, que dirige la partida.`,
  initiatorOrModerator: (name) =>
    `Eso solo puede hacerlo ${name}, que dirige la partida, o alguien de moderación.`,
  notAPlayer: (name) => `${name} no juega en esta partida. Elige a alguien que sí juegue.`,
  kickSelf: 'Para salir tú de la partida, usa `/slf leave`.',
  nobodyMentioned:
    'No encuentro a nadie a quien invitar. En `players`, escribe @ y elige personas de la lista, o pega direcciones en `emails`.',
  tooManyMentions: `Puedes invitar hasta a ${LIMITS.mentionsPerInvitation} personas a la vez.`,
  playsNextRound: 'Esta ronda empezó sin ti.',
  notStarted: 'La partida aún no ha empezado.',
  roundUnderWay: (round) => `La ronda ${round} ya está en marcha.`,
  stillWriting: 'Todavía se está escribiendo.',
  writingOver: 'Demasiado tarde: en esta ronda ya no se escribe. Vale lo que se envió a tiempo.',
  needsConfirmation: 'Primero hay que confirmarlo.',
  ratingChanged: '⚠️ Algo cambió desde que abriste esto. Revísalo y vuelve a confirmar.',
  stillRating: 'La revisión sigue en marcha.',
  ratingOver: 'La revisión de esta ronda ya terminó.',
  roundOver: (round) => `La ronda ${round} ya terminó.`,
  gameOver: 'Esta partida ya terminó.',
  sheetIncomplete: 'Para decir Basta necesitas la hoja completa.',
  missing: (names) => `Falta: ${names}`,
  tooShort: (names) => `Respuesta muy corta: ${names}`,
  wrongLetter: (letter, names) => `Debe empezar con ${letter}: ${names}`,
  entryTooLong: (name) => `Tu respuesta en ${name} tiene más de ${LIMITS.entryLength} caracteres. Acórtala.`,
  notYourLine: 'En la revisión en voz alta, cada cual puntúa solo sus respuestas.',
  partnerStruck: 'Esa respuesta ya está tachada. Elige otra.',
  noSheets: 'No tienes ninguna ronda puntuada en esta partida.',
  unexpected: 'Algo falló de mi lado. Inténtalo de nuevo.',
  slow: 'Esto está tardando demasiado. Si este mensaje no cambia en un momento, inténtalo de nuevo.',
  unavailable: 'Ahora no puedo acceder a mi base de datos. Inténtalo de nuevo en un momento.',
  unreadableGame:
    'Los datos guardados de esta partida están dañados, así que no puede seguir. `/slf create` abre una nueva.',
  newerFormat:
    'Eso afecta a algo que guardó una versión mía más nueva, así que lo dejé como está. Quien aloja el bot tiene que usar esa versión.',
  alreadyDone: 'Eso ya está así.',
  repeated: 'Eso ya está hecho.',
  overtaken:
    'Eso me llegó después de algo que hiciste más tarde, así que no lo apliqué. Repítelo si aún lo quieres.',
  tooManyGames: `Este servidor tiene ${LIMITS.liveGamesPerServer} partidas en curso, que es el límite. Termina una primero.`,
  tooManyOwnGames: `Diriges ${LIMITS.liveGamesPerInitiator} partidas en este servidor, que es el límite. Termina una primero.`,
  tooManyShares: `Puedes compartir ${LIMITS.sharesPerHour} rankings por hora. Inténtalo más tarde.`,
  tooManyFiles: `Puedes descargar ${LIMITS.filesPerHour} archivos por hora. Inténtalo más tarde.`,
  tooManyWaiting: `Ya esperas ${LIMITS.waitingPerPerson} archivos o imágenes, que es el límite. Inténtalo de nuevo cuando lleguen.`,
  queueFull: `Hay ${LIMITS.waitingInAll} archivos o imágenes en espera, que es el límite. Inténtalo de nuevo en un momento.`,
  tooManyInvitations: `Puedes invitar a ${LIMITS.invitationsPerHour} personas por hora. Mejor comparte el ID de la partida.`,
  tooFast: `Son más de ${LIMITS.actionsPerMinute} acciones por minuto. Espera un momento.`,
  tooEarlyToHurry: 'Para meter prisa al resto, tiene que haber terminado al menos la mitad.',
  finishYourselfFirst: 'Solo quien ya pasó o confirmó puede meter prisa al resto.',
  waitsForYou: 'Quien dirige ya terminó, y la ronda te espera a ti.',
  tooEarlyToTakeOver: (name) =>
    `Podrás tomar el mando cuando la partida lleve tres minutos esperando a ${name}.`,
  notIdle: 'Alguien siguió jugando mientras tanto, así que la partida continúa.',
  correctionOver:
    'Una ronda se puede corregir hasta que empieza la siguiente, y la última, durante diez minutos. Ese plazo ya pasó.',
  nothingToHide: 'En esta partida aún no se ve ninguna respuesta.',
  notYourGame: 'No estás en esta partida. Abre la tuya con `/slf create`.',
  venueBusyPrivate: 'Este canal ya tiene una partida, solo con invitación. Usa otro canal o un hilo.',
  inviteOnly: 'Esta partida es solo con invitación. Pide a alguien que juegue que te invite o te diga el ID.',
  moderatorOnly:
    'Eso solo puede hacerlo alguien de moderación, con el permiso Gestionar mensajes en este canal.',
  hostsOnly: 'Diriges esta partida sin jugar.',
  nobodyToPlay: 'Tú solo diriges, así que primero tiene que unirse alguien.',
  noSpareLetter: 'Todas las letras que quedan hacen falta para las rondas restantes.',
  letterSkipped: 'Esa letra ya se descartó.',
  fixedAfterStart:
    'Con la partida empezada, solo se pueden cambiar las categorías, el número de rondas y los tiempos.',
  notPoints: (typed) =>
    `No entiendo “${typed}” como puntos. Pon tres números enteros para Solo, Única y Repetida, como \`15/10/5\`.`,
  unknownHouseRule: (name, known) => `“${name}” no es una regla de la casa. Elige entre: ${known}`,
  tooManyFresh: (chosen, fresh) =>
    `Una ronda tiene hasta ${LIMITS.categories} categorías, pero ${counted(chosen, 'elegida', 'elegidas')} y ${fresh} extra suman ${chosen + fresh}. Quita algunas.`,
  noStop:
    'Esta partida se juega sin Basta. Se deja de escribir cuando todo el mundo pasa, con **¡Rápido!** o al acabarse el tiempo.',
  tooEarlyToStop: (seconds) => `Con las reglas de esta partida, podrás decir Basta en ${seconds} s.`,
  notAFavourite: 'Tu favorita tiene que ser una respuesta válida de otra persona.',
  cannotShare:
    'Discord solo te lo mostraría a ti, porque en este canal no puedes escribir o usar aplicaciones externas.',
  tooManyPacks: `Aquí caben ${LIMITS.packsPerServer} paquetes. Borra uno primero.`,
  notAnAmount: (option, typed) => `No entiendo “${typed}” como \`${option}\`. Escribe un número.`,
  unknownPack: (name) => `No existe el paquete “${name}”. Elige uno de la lista que se abre al escribir.`,
  answersTooLong: (count) =>
    `Las respuestas tienen ${count} caracteres y caben ${LIMITS.packAnswersLength}. Pasa algunas a otro paquete.`,
  answerTooLong: (name) =>
    `«${name}» es demasiado larga: una respuesta puede tener ${LIMITS.entryLength} caracteres. Separa las respuestas con comas.`,
  answersOfOtherCategory: (name) =>
    `«${name}» no es una categoría del paquete. Añádela o corrige la línea. Una respuesta con dos puntos va entre comillas.`,
  answersWithoutCategory: (name) =>
    `No sé a qué categoría pertenece «${name}». Empieza la línea con la categoría y dos puntos.`,
  packNameMissing: 'El paquete necesita un nombre con alguna letra o algún número.',
  managerOnly: 'Eso solo puede hacerlo alguien con el permiso Gestionar servidor.',
};
