import { DAILY } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const day: Words['day'] = {
  name: 'Manche du jour',
  handedIn: (when) => `✔️ Ta feuille est rendue. Le résultat arrive ${when}.`,
  editUntil: (when) => `Tu peux la **Modifier** jusqu’à ${when}.`,
  timeOver: (when) => `Ton temps est écoulé pour aujourd’hui. La prochaine manche commence ${when}.`,
  offer: 'La dernière manche a des réponses qu’aucune liste ne connaît. Tu en vérifies quelques-unes ?',
  nobody: 'Personne n’a joué cette manche.',
  notPlayed: 'Tu n’as pas joué cette manche.',
  unconfirmed: (points) =>
    `Aucune liste ne la connaît et personne d’autre ne l’a écrite. Elle vaut ${points} points, ou tous ses points si deux personnes ou la modération l’acceptent.`,
  votedOut: 'barrée par le vote',
  provisional: (when) =>
    `Provisoire : les votes peuvent encore changer les points. Le résultat sera définitif ${when}.`,
  tieBreak: 'À égalité de points, les réponses les plus rares passent devant.',
  final: 'Ce résultat est définitif.',
  shareHow: 'Copie ce texte et publie-le où tu veux. Il ne dévoile aucune réponse.',
  shared: (points, place, all) => `Points : ${points} · Place ${place} sur ${all}`,
  question: (number, all) => `Est-ce juste ? ${number} sur ${all}`,
  twoDecide: 'Il faut deux personnes du même avis. Personne ne voit ton vote.',
  youDecide: 'Tu modères ici, donc ta réponse décide. **Je ne sais pas** laisse décider les autres.',
  decided: (mark) => `Décision actuelle : ${mark}`,
  thanks: 'Merci, c’est tout.',
  nothingToRate: 'Tu n’as rien à vérifier dans cette manche.',
  dayClosing: (when) => `Cette manche ferme avant la fin de tes deux minutes. La suivante commence ${when}.`,
  dayClosed: 'Cette manche est fermée. Ce qui est arrivé à temps compte, et on ne peut plus rien ajouter.',
  dayLate:
    'Ce formulaire est arrivé après la fin de ton temps et ne compte donc pas. Ce que tu as envoyé à temps compte.',
  dayFull: `La manche du jour est complète : elle a ${DAILY.players} places. Il y en aura de nouveau demain.`,
  daySheetUsed:
    'Tu as déjà eu la feuille du jour, et elle a été effacée avec tes données. Tu pourras rejouer à la prochaine manche.',
  dayFinal: 'Le résultat de cette manche est définitif, on ne peut plus voter.',
  dayPlayFirst:
    'Il faut avoir joué aujourd’hui pour voter sur la dernière manche. Rends d’abord ta feuille du jour.',
  dayOwnEntry: 'Ce sont les autres qui votent sur tes réponses, jamais toi.',
};
