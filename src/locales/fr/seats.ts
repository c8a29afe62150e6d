import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const seats: Words['seats'] = {
  title: 'Qui joue',
  team: (number) => `Équipe ${number}`,
  computer: (number) => `Ordi ${number}`,
  guestOf: (name) => `avec ${name}`,
  levels: { easy: 'Facile', normal: 'Normal', hard: 'Difficile' },
  levelHints: {
    easy: 'Lent, avec des trous et des réponses très connues',
    normal: 'Un adversaire à la mesure d’un adulte',
    hard: 'Remplit presque tout, et crie Stop',
  },
  level: (name) => `Ordis : ${name}`,
  computers: (count) => (count === 0 ? 'Pas d’ordi' : counted(count, 'ordi', 'ordis')),
  teams: (count) => (count === 0 ? 'Pas d’équipes' : counted(count, 'équipe', 'équipes')),
  cannotAnswer: (categories) => `Les ordis ne connaissent aucune réponse pour : ${categories}`,
  cannotAnswerFresh: 'Les ordis ne connaissent aucune réponse pour la plupart des catégories bonus.',
  switchMenu: 'Changer d’équipe',
  inTeam: (team) => `Ton équipe : **${team}**.`,
  guestField: 'Nom',
  guestHint: 'Quelqu’un à ta table, sans Discord. C’est toi qui recopies sa feuille',
  guestAdded: (name) =>
    `${name} est de la partie et écrit sur papier. Tu recopies sa feuille après chaque manche.`,
  writeFor: (name) => `Écrire pour ${name}`,
  sheetOf: (name) => `Feuille · ${name}`,
  typingTitle: 'Feuilles sur papier',
  typingHow: (typists, guests) => `${typists}, merci de recopier les feuilles sur papier : ${guests}`,
  clash: (names) =>
    `⚠️ Quelqu’un de ton équipe a été plus rapide. Ta réponse n’a pas été enregistrée pour : ${names}`,
  checkSheet: 'Vérifie cette feuille. Après **Terminé**, elle ne peut plus être modifiée.',
  typeNow: 'Recopie ce qui est sur papier. D’ici là, personne ne voit les réponses.',
  awaitTyping: (guests) => `On attend les feuilles sur papier : ${guests}`,
  withoutGuests: (guests) => `**Continuer sans ces feuilles ?**\n${guests}`,
  removeMenu: 'Exclure quelqu’un',
  removeQuestion: (name) => `**Exclure ${name} jusqu’à la fin de la partie ?**`,
  handoverMenu: 'Passer la main',
  against: (level, wins, games) => `🤖 ${level} : victoires **${wins}** sur ${games}`,
  tooManySides: `Une partie a ${LIMITS.players} places, dont ${LIMITS.guests} au plus pour les invités et ${LIMITS.computers} pour les ordis.`,
};
