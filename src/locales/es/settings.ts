import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const settings: Words['settings'] = {
  title: 'Ajustes',
  hint: 'Los cambios se aplican al instante.',
  packMenu: 'Categorías: elige un paquete',
  ownPackMenu: 'Paquetes guardados aquí',
  surprise: 'Sorpréndeme',
  surpriseHint: 'Seis categorías al azar de entre todos los paquetes',
  menu: {
    rounds: 'Rondas',
    timeout: 'Límite de tiempo',
    grace: 'Margen',
    scoring: 'Revisión',
    language: 'Idioma',
    form: 'Formulario',
    points: 'Puntos',
    fresh: 'Categorías extra',
    teams: 'Equipos',
    computers: 'Bots',
    level: 'Nivel',
    host: 'Tu rol',
    private: 'Quién puede unirse',
  },
  timeout: (seconds) => `${counted(seconds, 'segundo', 'segundos')} para escribir`,
  noTimeout: 'Sin límite de tiempo',
  grace: (seconds) => (seconds === 0 ? 'Sin margen tras el Basta' : `${seconds} s de margen tras el Basta`),
  scoring: { silent: 'Revisión secreta', table: 'Revisión en voz alta' },
  form: { box: 'Un formulario con un cuadro', pages: 'Un campo por categoría' },
  scoringHint: {
    silent: 'Cada cual revisa en privado, y quien dirige resuelve los desacuerdos',
    table: 'Se ven todas las hojas. Se comenta y cada cual puntúa la suya',
  },
  formHint: {
    box: 'Con más de cinco categorías, las últimas comparten un campo. Lo más rápido',
    pages: 'Con más de cinco categorías, hacen falta varios formularios',
  },
  host: { false: 'Yo también juego', true: 'Dirijo sin jugar' },
  initiatorRole: { false: 'Quien dirige también juega', true: 'Quien dirige no juega' },
  private: { false: 'Cualquiera puede unirse', true: 'Solo con invitación' },
  field: {
    categories: 'Categorías',
    letters: 'Letras',
    rounds: 'Rondas',
    timeout: 'Límite de tiempo en segundos',
    grace: 'Margen en segundos',
    name: 'Nombre',
  },
  categoriesHint: 'Una por línea, o con comas',
  timeoutHint: 'Déjalo vacío para jugar sin límite',
  graceHint: 'Tiempo para enviar un formulario abierto tras el Basta',
  defaultsSaved: '✔️ Las partidas nuevas de aquí empiezan con estos ajustes.',
  mailsVoid: (mails) =>
    `⚠️ El ID anterior ya no sirve para entrar, y figura en ${counted(mails, 'invitación', 'invitaciones')} por correo.`,
  mailsMaybeVoid: (mails) =>
    `⚠️ Las invitaciones enviadas por correo cuando cualquiera podía unirse (${mails} como máximo) ya no sirven.`,
  inviteAgain: 'No guardo direcciones. Vuelve a invitar a quien falte con `/slf invite emails:`.',
  mailsLeft: (mails) =>
    `Esta partida ${mails === 0 ? 'no puede enviar más correos' : `solo puede enviar ${counted(mails, 'correo', 'correos')} más`}, así que da tú el nuevo ID al resto.`,
  replaceQuestion: (name, categories) =>
    `Ya tienes el paquete **${name}**: ${categories}\n**¿Reemplazarlo por este?** Para conservar los dos, elige otro nombre.`,
  packsTitle: '### Paquetes guardados aquí',
  noPacks: 'Aún no hay ninguno. Los que guardes aquí aparecen en **Ajustes** y en `/slf create pack:`.',
  pack: (name, categories) => `**${name}** · ${counted(categories, 'categoría', 'categorías')}`,
  deleteMenu: 'Borrar un paquete',
  deleted: (name) => `Borré **${name}**. Estas eran sus categorías:`,
  defaultsTitle: '### Ajustes por defecto',
  noDefaults:
    'Los de siempre. Para cambiarlos, abre una partida y presiona **Ajustes**, **Más ajustes**, **Usar por defecto**.',
};
