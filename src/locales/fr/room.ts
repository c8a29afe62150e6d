import { ROOM } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const room: Words['room'] = {
  share: 'Ta part',
  shareHow:
    'Barre ce qui ne compte pas, puis appuie sur **Confirmer**. D’autres votent aussi sur ces réponses, et la majorité décide.',
  nothingToRate: 'Tu n’as rien à vérifier dans cette manche.',
  ratingHow: 'Appuie sur **Voter** pour recevoir ta part des réponses. Personne ne voit ton vote.',
  confirmed: (count, all) => `Votes confirmés : ${count} sur ${all}`,
  closes: (when) => `⏱️ Le vote se termine ${when}`,
  asked: (names) => `Nouvelles réponses à vérifier : ${names}`,
  noTable: `À plus de ${ROOM.sides}, chaque personne vérifie une part des réponses au lieu de corriger à table.`,
  newest: (names) => `Dernières arrivées : ${names}`,
  place: (place, all) => `Tu es à la place **${place}** sur ${all}.`,
  noPlace: 'Tu n’as pas encore de place dans cette partie.',
  findTitle: 'Chercher une réponse',
  findLabel: 'Que cherches-tu ?',
  findHint: 'Une partie de la réponse, ou le nom de la personne qui l’a écrite',
  found: (search) => `### Résultats pour « ${search} »`,
  nothingFound: (search) => `Aucun résultat pour « ${search} ».`,
  openLine: 'Ouvrir une réponse',
};
