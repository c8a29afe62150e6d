import type { Words } from '../words.ts';
import { labels } from './labels.ts';
import { ways } from './ways.ts';

export const helpTopics: Words['helpTopics'] = {
  play: {
    title: 'Comment jouer',
    text: [
      'À chaque manche, une lettre. Trouve par catégorie un mot qui commence par elle.',
      {
        withCommands: `1. \`/slf create\` ouvre une partie. Tes amis font **${labels.join}**, et toi **${labels.start}**.`,
        without: `1. Appuie sur **${labels.join}**. Qui a ouvert la partie appuie sur **${labels.start}**.`,
      },
      `2. Appuie sur **${labels.write}** et envoie tes mots.`,
      `3. Fini ? **${labels.stop}** Plus d’idée ? **${labels.pass}**.`,
      `4. Barre ce qui ne compte pas, puis **${labels.confirm}**. Le meilleur total gagne.`,
    ],
  },
  rating: {
    title: 'Le vote',
    text: [
      `Après l’écriture, tu vois toutes les réponses en privé. Sinon, appuie sur **${labels.rate}**.`,
      `Barre ce qui ne doit pas compter, ou ouvre une catégorie pour marquer un doublon. Puis appuie sur **${labels.confirm}**.`,
      '❓ signale une réponse dont je doute. Son lien ouvre une recherche.',
      `En cas de désaccord, la personne qui mène tranche. Elle peut encore **${labels.correct}** jusqu’à la manche suivante.`,
    ],
  },
  ownTime: {
    title: 'À ton rythme',
    text: [
      `Pas en ligne en même temps ? Choisis **${labels.settings}** → **${ways.names.ownTime}**.`,
      `**${labels.write}** te montre la lettre et lance ton propre chrono. Il n’y a pas de Stop.`,
      'Quand tout le monde a écrit, le vote s’ouvre, puis la manche suivante. Je te préviens quand c’est à toi, et j’attends 48 heures.',
    ],
  },
  bigGroups: {
    title: 'Grands groupes',
    text: [
      'Jusqu’à 300 personnes peuvent jouer. Au-delà de 25, chacune vote sur une part des réponses.',
      `Choisis **${labels.settings}** → **${ways.names.bigGroup}**, et la partie avance toute seule. On la rejoint avec **${labels.write}**, la majorité décide, et une feuille en retard ne compte pas.`,
      'Elle s’arrête après une manche où personne n’a écrit.',
      { withCommands: 'Pour aller vite, utilise l’option `autoplay` de `/slf create`.' },
    ],
  },
  computers: {
    title: 'Les ordis',
    text: [
      `Personne avec toi ? Appuie sur **${labels.addComputer}** avant de lancer. Jusqu’à cinq peuvent jouer.`,
      `Choisis leur nombre et leur niveau sous **${labels.settings}** → **${labels.players}**.`,
      'Ils ne voient jamais ta feuille et ne votent pas. Si tu n’affrontes qu’eux et que tu passes outre leur avis, la partie n’établit aucun record.',
      { withCommands: 'Pour aller vite, donne à `/slf create` les options `computers` et `level`.' },
    ],
  },
  teams: {
    title: 'Équipes et invités',
    text: [
      `Une **équipe** partage sa feuille, son vote et ses points. Forme les équipes sous **${labels.settings}** → **${labels.players}**. Ses membres peuvent écrire en même temps.`,
      `Les **invités** sont à ta table et écrivent sur papier. Ajoute-les sous **${labels.settings}** → **${labels.addGuest}**. Après l’écriture, tu recopies leurs feuilles.`,
    ],
  },
  settings: {
    title: 'Réglages et packs',
    text: [
      `Sous **${labels.settings}**, la personne qui mène choisit un pack de catégories, les manches et le temps. **${labels.typeSettings}** accepte tes catégories et tes lettres.`,
      `**${labels.moreSettings}** propose la langue, les parties privées et le décompte à voix haute.`,
      {
        withCommands:
          'Ce sont aussi des options de `/slf create`. La modération enregistre ses packs avec `/slf packs`.',
      },
    ],
  },
  houseRules: {
    title: 'Règles maison',
    text: [
      `Choisis-les sous **${labels.settings}** → **${labels.houseRules}**, avec d’autres points et de nouvelles catégories à chaque manche.`,
    ],
  },
  daily: {
    title: 'Manche du jour',
    text: [
      `Un serveur peut avoir une manche par jour. Appuie sur **${labels.write}** dans son message quand tu veux : tu vois la lettre et tu as deux minutes.`,
      `Le message suivant donne le résultat, que les votes peuvent changer pendant un jour. Chaque mois est une **${labels.season}**. Avec **${labels.remindMe}**, le message te mentionne.`,
      {
        withCommands:
          '`/slf daily` montre la manche du jour et ta série. La modération l’y lance avec `time` et `zone`.',
      },
    ],
  },
  results: {
    title: 'Résultats',
    text: [
      `**${labels.mySheet}** montre toutes tes manches d’une partie.`,
      {
        withCommands:
          '`/slf stats` donne tes victoires et tes records, `/slf leaderboard` le classement d’ici. `/slf history` ouvre les parties passées.',
        without: `Sous **${labels.more}**, tu trouves **${labels.stats}**, **${labels.leaderboard}** et **${labels.history}**.`,
      },
      `Dans une partie passée, **${labels.exportCsv}** te donne un tableau.`,
      'Le classement ne compte que les parties avec d’autres personnes.',
    ],
  },
  moderating: {
    title: 'Modération',
    text: [
      `Quelqu’un traîne ? La partie propose **${labels.hurry}**, ou **${labels.takeOver}** si personne ne la mène plus.`,
      {
        withCommands:
          'La personne qui mène et la modération effacent un mot blessant avec `/slf hide`, excluent avec `/slf kick` et arrêtent avec `/slf end`.',
        without: `Sous **${labels.more}**, la personne qui mène peut **${labels.hide}** blessant, exclure quelqu’un ou arrêter la partie.`,
      },
      { withCommands: 'Avec `/slf precedents`, qui gère le serveur revoit les décisions que je retiens.' },
    ],
  },
  privacy: {
    title: 'Vie privée',
    text: [
      'Je garde ton identifiant Discord, ton nom, tes réponses et tes points, pour le jeu et ses résultats. Je ne lis pas tes discussions.',
      `**${labels.privacy}** donne les détails, et permet de télécharger ou de supprimer tes données.`,
      { withCommands: 'Tu peux aussi taper `/slf privacy`.' },
    ],
  },
  commands: {
    title: 'Toutes les commandes',
    text: [
      {
        withCommands: 'Touche une commande pour voir ce qu’elle fait.',
        without:
          'Ici, seules les personnes qui ont ajouté le bot ont des commandes. Tu joues avec les boutons.',
      },
    ],
  },
};

export const help: Words['help'] = {
  menu: 'Autres sujets',
  points: [
    '⭐ **20** Solo : la seule réponse valable',
    '✅ **10** Unique : personne d’autre ne l’a',
    '👥 **5** Doublon : quelqu’un d’autre l’a aussi',
    '❌ **0** Invalide, ou rien',
  ],
  commandGroups: { play: 'Jouer', lead: 'Mener', lookBack: 'Résultats', server: 'Serveur', about: 'Infos' },
  withoutCommands: 'Tout le reste se trouve sous **Plus**, dans le message de la partie.',
};
