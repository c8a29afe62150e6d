import type { Words } from '../words.ts';
import { counted, INTL_LOCALE } from './counted.ts';

/** Names the kinds of which there are any. */
function listed(kinds: Parameters<typeof counted>[]): string {
  const found = kinds.filter(([count]) => count > 0);
  return new Intl.ListFormat(INTL_LOCALE).format(found.map((kind) => counted(...kind)));
}

export const privacy: Words['privacy'] = {
  title: '## Tus datos',
  stored:
    '**Se guarda**, por cada partida a la que te unes: tu ID de Discord y tu nombre visible, el servidor y el canal, las horas, tus respuestas y tus puntos. Las revisiones solo se guardan hasta puntuar la ronda.',
  rulings:
    '**Decisiones y expulsiones:** una respuesta sobre la que se decidió queda allí como precedente. Si solo la escribiste tú, se borra con tus datos. Si te expulsan, un hash con clave de tu ID queda hasta que termine esa partida, aunque borres tus datos.',
  company:
    '**Visitantes y equipos:** los nombres y las respuestas de visitantes que añadas son parte de tus datos. También las respuestas que hayas escrito para un equipo.',
  invitations:
    '**Invitaciones:** si te invitan con una mención, eso se guarda con la partida. Una dirección de correo que me des se borra en cuanto su correo, que muestra tu nombre, se envía o se cancela. Contra el spam, quedan hashes con clave de esa dirección y de tu ID hasta que termine la partida y haya pasado un día, aunque borres tus datos.',
  leaderboards:
    '**Las temporadas y los rankings compartidos** guardan tu ID, tu puesto y tus cifras, para que pueda quitar tu nombre de ellos. Desapareces de ellos cuando borras tus datos o cuando se borra tu última partida en ese servidor.',
  use: '**Se usa** solo para la partida y sus resultados, que pueden ver otras personas de ese servidor, MD o grupo. No se vende nada, no se transmite nada salvo una invitación por correo, y no leo tu chat.',
  kept: (days, afterRemoval) =>
    `**Se conserva** ${days === undefined ? 'hasta que lo borres' : `${counted(days, 'día', 'días')} desde el final de la partida`}, y como máximo ${counted(afterRemoval, 'día', 'días')} desde que me quiten del servidor.`,
  backups: (days) =>
    days === undefined
      ? 'Las copias de seguridad pueden conservar más tiempo los datos borrados. Pregunta el plazo a quien aloja el bot.'
      : `Las copias de seguridad conservan los datos borrados hasta ${counted(days, 'día', 'días')}.`,
  withoutServer:
    'Para usar este comando, debemos compartir un servidor o debes tenerme entre tus aplicaciones. Si no, pide tus datos o su borrado a quien aloja el bot.',
  contact: (contact) => `Informa de problemas o abusos a quien aloja el bot: ${contact}`,
  noContact: 'Informa de problemas o abusos a quien me trajo aquí.',
  question:
    '### ¿Borrar tus datos?\nTu nombre y todas tus respuestas se borran de todas las partidas, dondequiera que se jugaran, y de los tableros e invitaciones que aún puedo editar. Sales de tus partidas en curso. El resto conserva sus puntos.\nNo se puede deshacer.',
  forgotten: ({ games, invitations, mails }) =>
    games + invitations + mails === 0
      ? 'No hay nada guardado sobre ti.'
      : `Borré tus datos de ${listed([
          [games, 'partida', 'partidas'],
          [invitations, 'invitación', 'invitaciones'],
          [mails, 'registro de correo', 'registros de correo'],
        ])}.`,
  folded: 'Los nombres y las respuestas están plegados, porque aquí no podría borrarlos más tarde.',
  unfold: 'Mostrar',
  file: 'Esto es lo que hay guardado sobre ti.',
  noFiles:
    'No tengo permiso para adjuntar archivos en este canal. Envíame `/slf privacy` por MD, que allí sí funciona.',
};
