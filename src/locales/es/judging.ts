import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const rating: Words['rating'] = {
  title: { silent: 'Tu revisión', table: 'Tus puntos' },
  how: {
    silent: '¿Todo bien? **Confirmar**. Si no, tacha respuestas o abre una categoría.',
    table: '¿Todo bien? **Confirmar**. Si no, abre una categoría y puntúa tu respuesta.',
  },
  readOn: 'Siguen más respuestas.',
  confirmCovers: '**Confirmar** vale para todas las páginas y categorías, aunque no las hayas abierto.',
  nothingWritten: 'Nadie escribió nada.',
  signs: {
    doubtful: 'dudosa, ver enlace',
    duplicate: 'repetida',
    struck: 'tachada',
    precedent: 'decidida',
  },
  strikeLines: 'Tachar respuestas',
  wrongLetter: (letter) => `no empieza con ${letter}`,
  letterOnly: 'solo una letra',
  nearMiss: (text) => `se parece a ${text}`,
  strikeMenu: 'Tachar varias a la vez',
  whichPartner: (text) => `**${text}** es lo mismo que…`,
  others: (lines) => `También hay: ${lines}`,
  correcting: 'Corregir los puntos',
  correctingHow:
    'Tacha respuestas o abre una categoría. Cada cambio cuenta al instante y se ve en el tablero.',
};

export const ruling: Words['ruling'] = {
  title: (open) => `⚖️ ${counted(open, 'desacuerdo', 'desacuerdos')} por resolver`,
  isValid: (text) => `## ¿Vale **${text}**?`,
  areSame: (text, other) => `## ¿Es **${text}** lo mismo que **${other}**?`,
  isHiddenValid: '## ¿La respuesta oculta conserva sus puntos?',
  isSameAsHidden: (text) => `## ¿La respuesta oculta era lo mismo que **${text}**?`,
  areHiddenSame: '## ¿Las dos respuestas ocultas eran lo mismo?',
  suggested: (answer) => `Sugerencia: ${answer}`,
  own: (answer) => `Tu revisión: ${answer}`,
  coming: 'A continuación:',
  withheld: (names) => `Las respuestas siguen ocultas, porque aún puede llegar un formulario de: ${names}`,
  tally: (objected, agreed) => `Objeciones: ${objected} de ${objected + agreed}.`,
  all: 'O resuelve todo lo que queda:',
  done: (round) => `No te queda nada por resolver en la ronda ${round}.`,
};
