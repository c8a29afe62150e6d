export { type Closed, closedView, type Door, doorView, removedView } from './door.ts';
export { failureText, languageOfBrowser, refusalText } from './refusals.ts';
export { screenView } from './screen.ts';
export { seatView } from './seat.ts';
