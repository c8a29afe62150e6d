/** The question with which Settings begins. */
export const ways = {
  question: 'How are you playing?',
  names: {
    online: 'Online now',
    table: 'At one table',
    ownTime: 'In our own time',
    bigGroup: 'A big group',
  },
  hints: {
    online: 'Everybody writes at once, and rates in private',
    table: 'You read out and mark together. Guests can write on paper',
    ownTime: 'Each writes when it suits them, on their own clock',
    bigGroup: 'Runs by itself, and anybody joins with Write',
  },
  switchTo: { 'own-time': 'Play in our own time', live: 'Play live' },
};
