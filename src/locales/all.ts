// Every language of the bot, under the code that is stored with a game and that `Intl` knows it by.
export { locale as de } from './de/index.ts';
export { locale as en } from './en/index.ts';
export { locale as es } from './es/index.ts';
export { locale as fr } from './fr/index.ts';
export { locale as it } from './it/index.ts';
export { locale as pl } from './pl/index.ts';
export { locale as pt } from './pt/index.ts';
export { locale as ru } from './ru/index.ts';
