export const greeting = [
  '### Hello! Up for a round of City, Country, River?',
  'Type **`/slf create`** in the channel where you want to play. Friends press **Join**, and you press **Start**.',
  '**`/slf help`** has the rules.',
];
