import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const sheet: Words['sheet'] = {
  formTitle: (letter, round) => `Letra ${letter} · Ronda ${round}`,
  timeLeft: (time) => `quedan ${time}`,
  boxLabel: 'Las demás categorías',
  boxHint: 'Una por línea. Escribe después de los dos puntos.',
  yourSheet: 'Tu hoja',
  wrongLetter: (letter) => `⚠️ debe empezar con ${letter}`,
  tooShort: '⚠️ muy corta',
  unclear: (text) => `⚠️ No sé en qué categoría va esto: ${text}`,
  tooLong: (names, limit) => `⚠️ Sin guardar, por tener más de ${limit} caracteres: ${names}`,
  boxKept: 'Tu texto sigue en el formulario.',
  handedBack: 'Esto es lo que escribiste:',
  closeQuestion:
    '**¿Cerrar la ronda para todo el mundo?**\nEs como un Basta: tras el margen, empieza la revisión.',
  skipQuestion: '**¿Cambiar de letra?**\nSe borra todo lo escrito con esta.',
  finishQuestion: (names) => `**¿Finalizar la revisión para todo el mundo?**\nAún revisando: ${names}`,
  endQuestion:
    '**¿Terminar la partida para todo el mundo?**\nLas rondas puntuadas se conservan. No se puede deshacer.',
  roundSum: (round, letter, points) =>
    `**Ronda ${round} · ${letter}** · ${counted(points, 'punto', 'puntos')}`,
  total: (points) => `Total: **${points}**`,
  formPage: (page) => `Parte ${page}`,
  blank: 'Sin respuestas',
  gaps: (names) => `En blanco: ${names}`,
};
