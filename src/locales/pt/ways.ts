import type { Words } from '../words.ts';

export const ways: Words['ways'] = {
  question: 'Como vocês vão jogar?',
  names: {
    online: 'Online, agora',
    table: 'Na mesma mesa',
    ownTime: 'No nosso tempo',
    bigGroup: 'Em um grupo grande',
  },
  hints: {
    online: 'Todo mundo escreve junto e avalia em segredo',
    table: 'Vocês leem e avaliam em voz alta. Visitantes usam papel',
    ownTime: 'Cada um escreve quando puder, no próprio relógio',
    bigGroup: 'Anda sozinha, e qualquer pessoa entra com Escrever',
  },
  switchTo: { 'own-time': 'Jogar no nosso tempo', live: 'Jogar ao vivo' },
};
