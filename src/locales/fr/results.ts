import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const result: Words['result'] = {
  statsTitle: (name) => `### ${name} : ses parties ici`,
  games: (games) => `🎲 Parties : **${games}**`,
  wins: (wins) => `🏆 Victoires : **${wins}**`,
  average: (average) => `📈 Points par manche : **${average}**`,
  solos: (solos) => `⭐ Solos : **${solos}**`,
  bestCategory: (name, average) => `🎯 Meilleure catégorie : **${name}** (${average} par manche)`,
  withOthers: 'À plusieurs',
  againstComputers: 'Contre les ordis',
  gamesAlone: (games) => `🎲 Parties en solitaire : **${games}**`,
  days: (days) => `📅 Jours joués : **${days}**`,
  openDays: 'Les points d’un jour comptent dès que son résultat est définitif.',
  noStats: 'Pas encore de partie terminée à plusieurs. `/slf create` en ouvre une.',
  notCounted: (games) => `Hors classement : ${counted(games, 'partie', 'parties')} en solitaire`,
  leaderboard: (period) => `### Classement · ${period}`,
  winsIn: (wins, games) =>
    `${counted(wins, 'victoire', 'victoires')} en ${counted(games, 'partie', 'parties')}`,
  details: (average, solos) => `${average} pts par manche · ${counted(solos, 'Solo', 'Solos')}`,
  you: 'toi',
  nobodyRanked: 'Le classement est encore vide. Termine une partie avec quelqu’un pour y entrer.',
  order: 'Par victoires, puis par points par manche. Les parties en solitaire ne comptent pas.',
  monthZone: (zone) => `Les mois suivent l’heure ${zone}.`,
  history: '### Anciennes parties',
  historyScope: 'Tes parties, et toutes celles de ce salon',
  noHistory: 'Pas encore de partie terminée, ni à toi ni dans ce salon. `/slf create` en ouvre une.',
  players: (players) => counted(players, 'personne', 'personnes'),
  alone: 'en solitaire',
  noWinner: 'Personne n’a gagné',
  yourPlace: (place) => `toi : n° ${place}`,
  openGame: 'Revoir une partie',
  rounds: (rounds) => counted(rounds, 'manche', 'manches'),
  round: (round) => `Manche ${round}`,
  allSheets: 'Toutes les feuilles d’une manche',
  allSheetsOf: (first, last) => `Toutes les feuilles : manches ${first}–${last}`,
  columns: ['Manche', 'Lettre', 'Nom', 'Catégorie', 'Réponse', 'Verdict', 'Points'],
  file: 'Toutes les réponses de la partie, pour Excel ou un autre tableur.',
  noFiles:
    'Je n’ai pas le droit de joindre des fichiers dans ce salon. Les admins peuvent m’y accorder **Joindre des fichiers**. Si tu as joué cette partie, `/slf history` la retrouve aussi dans les autres salons.',
};

export const contest: Words['contest'] = {
  atStake: 'Si tu contredis les ordis en ta faveur, la partie ne vaut ni victoire ni record.',
  overruling:
    '⚠️ Tu contredis les ordis en ta faveur. Si cela reste ainsi, la partie ne vaut ni victoire ni record.',
  lateAtStake:
    '⚠️ Si tu acceptes une feuille en retard contre des ordis, la partie ne vaut ni victoire ni record.',
  voidStop: 'Les ordis contestent une réponse, donc ils ont pu finir d’écrire.',
  overruled: 'Les ordis ont été contredits, donc la partie ne vaut ni victoire ni record.',
  unopposed:
    'Pas de victoire contre ce niveau : l’avance vient de catégories où les ordis n’avaient pas de réponse, ou de réponses douteuses qu’aucun adversaire n’a vérifiées.',
  newBest: (level, points) => `🏅 Nouveau record personnel en ${level} : **${points}**`,
  best: (level, best, points) => `Record personnel en ${level} : ${best} · cette partie : ${points}`,
  fewLetters: (letters, skips) =>
    `Un record demande au moins ${letters} lettres au tirage, et ${skips} lettres passées au plus.`,
  bestOfLevel: (points) => `record **${points}**`,
  howBestCounts: (categories) =>
    `Le record compte tes points là où les ordis connaissaient une réponse. Une partie de plus de ${categories} cases est ramenée à ce nombre.`,
  nextLevel: (level) => `Niveau suivant : ${level}`,
};
