import type { Words } from '../words.ts';

export const calendar: Words['calendar'] = {
  notATime: (typed) => `“${typed}” não é um horário. Escreva assim: \`9\`, \`21:30\` ou \`9h30\`.`,
  unknownZone: (typed, zones) =>
    `Não conheço o fuso horário “${typed}”. ${zones ? `Você quis dizer ${zones}?` : 'Escreva uma cidade grande próxima, como `São Paulo`, ou uma diferença como `UTC-3`.'}`,
  ambiguousZone: (typed, zones) =>
    `“${typed}” pode indicar vários fusos horários, como ${zones}. Escreva o seu ou uma cidade grande próxima.`,
};
