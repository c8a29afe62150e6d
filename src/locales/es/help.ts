import type { Words } from '../words.ts';
import { labels } from './labels.ts';
import { ways } from './ways.ts';

export const helpTopics: Words['helpTopics'] = {
  play: {
    title: 'Cómo se juega',
    text: [
      'En cada ronda sale una letra. Busca una palabra con esa inicial por categoría.',
      {
        withCommands: `1. \`/slf create\` abre una partida. Los demás pulsan **${labels.join}**, y tú, **${labels.start}**.`,
        without: `1. Pulsa **${labels.join}**. Quien abrió la partida pulsa **${labels.start}**.`,
      },
      `2. Pulsa **${labels.write}** y envía tus palabras.`,
      `3. ¿Todo listo? **${labels.stop}** ¿Sin ideas? **${labels.pass}**.`,
      `4. Tacha lo que no vale y pulsa **${labels.confirm}**. Gana quien sume más.`,
    ],
  },
  rating: {
    title: 'La revisión',
    text: [
      `Después de escribir, ves en privado todas las respuestas. Si no, pulsa **${labels.rate}**.`,
      `Tacha lo que no deba valer, o abre una categoría para marcar dos respuestas como iguales. Luego, **${labels.confirm}**.`,
      '❓ señala una respuesta dudosa. Su enlace abre una búsqueda.',
      `Si no hay acuerdo, decide quien dirige la partida. Hasta la siguiente ronda aún puede **${labels.correct}**.`,
    ],
  },
  ownTime: {
    title: 'A tu ritmo',
    text: [
      `¿No coinciden en línea? Elige **${labels.settings}** → **${ways.names.ownTime}**.`,
      `**${labels.write}** te muestra la letra y pone en marcha tu propio reloj. No hay Basta.`,
      'Cuando todos han escrito llega la revisión, y luego otra ronda. Te aviso cuando te toca y espero 48 horas.',
    ],
  },
  bigGroups: {
    title: 'Grupos grandes',
    text: [
      'Pueden jugar hasta 300 personas. Con más de 25, cada una revisa una parte de las respuestas.',
      `Elige **${labels.settings}** → **${ways.names.bigGroup}** y la partida avanza sola. Cualquiera se une con **${labels.write}**, decide la mayoría y una hoja tardía no cuenta.`,
      'Termina tras una ronda en la que nadie escribe.',
      { withCommands: 'Para empezar rápido, usa la opción `autoplay` de `/slf create`.' },
    ],
  },
  computers: {
    title: 'Bots',
    text: [
      `¿Sin compañía? Pulsa **${labels.addComputer}** antes de empezar. Pueden jugar hasta cinco.`,
      `En **${labels.settings}** → **${labels.players}** eliges cuántos son y su nivel.`,
      'Nunca ven tu hoja y no revisan. Si juegas a solas con ellos y les llevas la contraria, la partida no marca récord.',
      { withCommands: 'Para ir más rápido, usa `/slf create` con las opciones `computers` y `level`.' },
    ],
  },
  teams: {
    title: 'Equipos y visitantes',
    text: [
      `Los **equipos** comparten hoja, revisión y puntos. Se forman en **${labels.settings}** → **${labels.players}**. Sus miembros pueden escribir a la vez.`,
      `Los **visitantes** están en tu mesa y escriben en papel. Añádelos en **${labels.settings}** → **${labels.addGuest}**. Al terminar de escribir, tú copias sus hojas.`,
    ],
  },
  settings: {
    title: 'Ajustes y paquetes',
    text: [
      `En **${labels.settings}**, quien dirige elige un paquete de categorías, las rondas y el tiempo. **${labels.typeSettings}** admite cualquier categoría y letra.`,
      `En **${labels.moreSettings}** están el idioma, las partidas privadas y la puntuación en voz alta.`,
      {
        withCommands:
          'También son opciones de `/slf create`. La moderación guarda paquetes propios con `/slf packs`.',
      },
    ],
  },
  houseRules: {
    title: 'Reglas de la casa',
    text: [
      `Elígelas en **${labels.settings}** → **${labels.houseRules}**, junto con otros puntos y categorías nuevas en cada ronda.`,
    ],
  },
  daily: {
    title: 'Ronda diaria',
    text: [
      `Un servidor puede tener una ronda al día. Pulsa **${labels.write}** en su mensaje cuando quieras: ves la letra y tienes dos minutos.`,
      `El siguiente mensaje trae el resultado, que las revisiones pueden cambiar durante un día. Cada mes es una **${labels.season}**. Con **${labels.remindMe}**, el mensaje te menciona.`,
      {
        withCommands:
          '`/slf daily` muestra la ronda de hoy y tu racha. Moderación la inicia ahí con `time` y `zone`.',
      },
    ],
  },
  results: {
    title: 'Resultados',
    text: [
      `**${labels.mySheet}** muestra todas tus rondas de una partida.`,
      {
        withCommands:
          '`/slf stats` muestra tus victorias y récords, y `/slf leaderboard`, quién gana más aquí. `/slf history` abre partidas anteriores.',
        without: `En **${labels.more}** están **${labels.stats}**, **${labels.leaderboard}**, **${labels.history}**.`,
      },
      `En una partida anterior, **${labels.exportCsv}** te da una hoja de cálculo.`,
      'La clasificación solo cuenta partidas con otras personas.',
    ],
  },
  moderating: {
    title: 'Moderación',
    text: [
      `¿Alguien tarda? La partida ofrece **${labels.hurry}**, o **${labels.takeOver}** si falta quien dirige.`,
      {
        withCommands:
          'Quien dirige y la moderación pueden borrar una respuesta ofensiva con `/slf hide`, expulsar con `/slf kick` y terminar con `/slf end`.',
        without: `En **${labels.more}**, quien dirige puede borrar una respuesta ofensiva con **${labels.hide}**, expulsar a alguien o terminar la partida.`,
      },
      {
        withCommands: 'Con `/slf precedents`, quien gestiona el servidor revisa las decisiones que recuerdo.',
      },
    ],
  },
  privacy: {
    title: 'Privacidad',
    text: [
      'Guardo tu ID de Discord, tu nombre, tus respuestas y tus puntos, para la partida y sus resultados. No leo tu chat.',
      `En **${labels.privacy}** están los detalles, y puedes descargar o borrar tus datos.`,
      { withCommands: 'También sirve `/slf privacy`.' },
    ],
  },
  commands: {
    title: 'Todos los comandos',
    text: [
      {
        withCommands: 'Toca un comando para ver qué hace.',
        without: 'Aquí solo tiene comandos quien añadió el bot. Tú juegas con los botones.',
      },
    ],
  },
};

export const help: Words['help'] = {
  menu: 'Más temas',
  points: [
    '⭐ **20** Solo: ninguna otra vale',
    '✅ **10** Única: nadie más la tiene',
    '👥 **5** Repetida: alguien más la tiene',
    '❌ **0** No vale, o en blanco',
  ],
  commandGroups: {
    play: 'Jugar',
    lead: 'Dirigir',
    lookBack: 'Repasar',
    server: 'Servidor',
    about: 'Información',
  },
  withoutCommands: 'Todo lo demás está en **Más**, en el mensaje de la partida.',
};
