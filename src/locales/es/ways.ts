import type { Words } from '../words.ts';

export const ways: Words['ways'] = {
  question: '¿Cómo van a jugar?',
  names: {
    online: 'En línea, ahora',
    table: 'En una mesa',
    ownTime: 'A nuestro ritmo',
    bigGroup: 'En un grupo grande',
  },
  hints: {
    online: 'Todos escriben a la vez y revisan en secreto',
    table: 'Se lee y se revisa en voz alta. Los visitantes usan papel',
    ownTime: 'Cada cual escribe cuando puede, con su propio reloj',
    bigGroup: 'Avanza sola, y cualquiera se une con Escribir',
  },
  switchTo: { 'own-time': 'Jugar a nuestro ritmo', live: 'Jugar en vivo' },
};
