import type { Words } from '../words.ts';

export const calendar: Words['calendar'] = {
  notATime: (typed) => `«${typed}» — не время суток. Напиши так: \`9\`, \`21:30\` или \`9 вечера\`.`,
  unknownZone: (typed, zones) =>
    `Я не знаю часового пояса «${typed}». ${zones ? `Может быть, ${zones}?` : 'Напиши ближайший крупный город, например `Москва`, или смещение, например `UTC+3`.'}`,
  ambiguousZone: (typed, zones) =>
    `«${typed}» может означать разные часовые пояса, например ${zones}. Напиши нужный или ближайший крупный город.`,
};
