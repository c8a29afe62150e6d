import { SCHEDULE } from '../../game/schedule.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const schedule: Words['schedule'] = {
  result: 'Résultat',
  how: '**Écrire** te montre la lettre et lance tes deux minutes.',
  closes: (when, time) => `Se termine ${when}, à ${time}`,
  over: 'Cette manche est terminée.',
  players: (count) => `${counted(count, 'feuille', 'feuilles')}`,
  somebody: 'quelqu’un',
  rarest: 'Les plus rares',
  commonest: 'Les plus fréquentes',
  provisional: 'Provisoire pendant un jour.',
  final: 'Définitif.',
  serverStreak: (days) => `🔥 Série du serveur : ${counted(days, 'jour', 'jours')}`,
  ownStreak: (days) => `⚡ Ta série : ${counted(days, 'jour', 'jours')}`,
  played: '✔️ Tu as joué aujourd’hui.',
  soFar: (count) => `📝 Feuilles reçues : ${count}`,
  paused: (days) => `⏸️ En pause, car personne n’a joué depuis ${counted(days, 'jour', 'jours')}.`,
  isPaused: '⏸️ Elle est en pause.',
  resumeHow: 'Tout le monde peut ouvrir une nouvelle manche avec **Reprendre**.',
  ended: 'La manche du jour est désactivée.',
  reminder: '🔔 Une nouvelle manche du jour est ouverte.',
  reminderOn: '🔔 Je te mentionnerai à chaque nouvelle manche du jour.',
  reminderLapses: (days) => `J’arrêterai si tu ne joues pas pendant ${counted(days, 'jour', 'jours')}.`,
  reminderOff: '🔕 Je ne te mentionnerai plus.',
  saved: '✔️ Enregistré.',
  when: (time, zone, channel) => `Chaque jour à **${time}** (${zone}) dans ${channel}`,
  pack: (name) => `Pack des nouvelles manches : **${name}**`,
  packGone: 'Son pack a été supprimé, les nouvelles manches ont donc le mélange habituel.',
  role: (role) => `Rôle pour qui gagne la saison : ${role}`,
  reminders: (count) => `Rappels : ${count}`,
  changeHow: 'Pour changer un réglage, utilise `/slf daily` avec cette seule option.',
  setUpHow:
    'Pour la lancer dans ce salon, utilise `/slf daily` avec `time` et `zone`, par exemple 9:00 et Paris.',
  askModerator: 'La modération peut en lancer une.',
  turnOffQuestion:
    '### Désactiver la manche du jour ?\nCelle d’aujourd’hui se termine maintenant et ses points sont comptés. Les séries et les rappels sont effacés. Les résultats et les saisons restent.',
  cannotPost: 'La manche du jour demande un salon où je peux écrire de moi-même.',
  noPrivateThread:
    'La manche du jour ne peut pas avoir lieu dans un fil privé. Choisis un salon ou un fil public.',
  privacy:
    '**Manche du jour :** ta série est gardée jusqu’à sa fin, ton rappel jusqu’à ce que tu l’arrêtes ou ne joues plus, et tes votes un jour.',
  remindersDeleted: 'Tes rappels sont effacés.',
  trouble: {
    channelGone: 'Ce salon a été supprimé. **Continuer ici** amène la manche du jour dans celui-ci.',
    forbidden:
      'Discord a refusé mon dernier message. Vérifie que je peux voir ce salon et y écrire. Je réessaie toutes les heures.',
    archived: 'Ce fil est fermé. Quelqu’un doit le rouvrir.',
    filtered:
      'Le filtre du serveur a bloqué mon dernier message. Les admins peuvent m’exempter dans AutoMod.',
    mentionsFiltered:
      'Le filtre du serveur a bloqué les derniers rappels. Les admins peuvent m’exempter dans AutoMod.',
  },
  refusal: {
    serverOnly: 'La manche du jour n’existe que sur les serveurs. Ici, tu peux jouer avec `/slf create`.',
    needsTimeAndZone:
      'Pour lancer la manche du jour, il me faut `time` et `zone`, par exemple 9:00 et Paris.',
    notSetUp: 'Ce serveur n’a pas de manche du jour.',
    remindersFull: `Je préviens au plus ${SCHEDULE.reminders} personnes par serveur, et la liste est pleine.`,
    needsChannel:
      'Je n’ai plus accès au salon de la manche du jour. La modération doit la configurer à nouveau.',
    changedMeanwhile: 'La manche du jour vient de changer. Réessaie.',
  },
};
