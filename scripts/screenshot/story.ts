import { wordsIn } from '../../src/locales/index.ts';
import { classicCategories, FOUR_SHEETS, formTexts } from '../../test/demo/playground/sheets.ts';
import type { SeatOnPage } from '../../test/demo/playground/visit.ts';
import type { Stage } from './stage.ts';

// To add a screen, bring it about where it fits and call `shot('its-name', seat)`.

/** Every language plays with these. What its lists do not know shows as doubtful. */
const SHEETS = {
  ada: ['Moscow', 'Mexico', 'Mississippi', 'Maria', 'Moose', 'Miner'],
  bob: ['Mordor', 'Mexico', 'Mekong', 'Max', 'Monkey'],
  cy: ['Moskva', 'Malta', 'Nile', 'Maria'],
};

/** For the README: one shot of each seat, from left to right. */
export async function tellingMoments(stage: Stage) {
  const { ada, bob, cy, label, language, shot } = stage;
  await ada.command('/slf create rounds:3');
  for (const seat of [bob, cy]) await seat.press(label.join);
  await stage.drawing('M', () => ada.press(label.start));
  await write(stage, bob, formTexts(language, FOUR_SHEETS[1]));
  await write(stage, cy, formTexts(language, FOUR_SHEETS[2]));
  await write(stage, ada, formTexts(language, FOUR_SHEETS[0]));
  await shot('writing', ada);
  await ada.press(label.stop);
  await stage.wait(10);
  await shot('rating', bob);
  for (const seat of [ada, bob, cy]) await seat.tick(0, ['Mordor']);
  for (const seat of [ada, bob, cy]) await seat.press(label.confirm);
  await cy.picture();
  await shot('record', cy);
}

/** The plain game, with all that can happen in it. */
export async function firstGame(stage: Stage) {
  for (const chapter of [lobby, writing, rating, ruling, record, holdUps, ending]) await chapter(stage);
}

export async function write({ label, spell }: Stage, seat: SeatOnPage, texts: string[]) {
  await seat.press(label.write);
  await seat.fill(texts.map(spell));
  await seat.submit();
}

async function lobby({ ada, bob, cy, language, label, shot }: Stage) {
  await ada.composer.fill('/slf create ');
  await shot('composer', ada);
  await ada.command('/slf create rounds:3');
  await bob.press(label.join);
  await shot('lobby', ada);
  await ada.command('/slf invite players:@Cy');
  await shot('invitation', cy);
  await cy.press(label.join);
  await cy.command('/slf help');
  await shot('help', cy);
  for (const [topic, { title }] of Object.entries(wordsIn(language).helpTopics).slice(1)) {
    await cy.choose(0, title);
    await shot(`help-${topic}`, cy);
  }
}

async function writing(stage: Stage) {
  const { ada, bob, cy, label, shot, language, spell } = stage;
  await stage.drawing('M', () => ada.press(label.start));
  await shot('writing', bob);
  await ada.press(label.write);
  await shot('form', ada);
  await ada.fill(formTexts(language, SHEETS.ada).map(spell));
  await ada.submit();
  await shot('own-sheet', ada);
  await write(stage, bob, formTexts(language, SHEETS.bob));
  await bob.press(label.stop);
  await shot('refusal', bob);
  await cy.press(label.write);
  await cy.fill(SHEETS.cy.map(spell));
  await ada.press(label.stop);
  await shot('grace', bob);
  await stage.wait(10);
  await shot('open-form', bob);
  await stage.wait(24);
  await shot('rating-board', bob);
  await cy.submit();
  await shot('late-sheet', cy);
  await ada.press(label.lateSheets);
  await shot('late-sheets', ada);
  await ada.press(label.admit);
}

async function rating({ ada, bob, cy, label, shot, language, page, spell }: Stage) {
  await cy.press(label.rate);
  await shot('panel', cy);
  await cy.openMenu(0);
  await shot('strike-menu', cy);
  await page.keyboard.press('Escape');
  await cy.press(classicCategories(language)[0]);
  await cy.press(label.duplicate, spell(SHEETS.cy[0]));
  await shot('partner-picker', cy);
  await cy.press(spell(SHEETS.ada[0]));
  await cy.press(label.invalid, spell(SHEETS.bob[0]));
  await shot('category', cy);

  await cy.press(label.confirm);
  await bob.press(label.rate);
  await bob.press(label.confirm);
  await shot('confirmed', bob);
  await bob.press(label.hurry);
  await shot('hurry-up', ada);
  await ada.press(label.rate);
  await ada.press(label.confirm);
}

/** The pauses keep a decision from counting as a double tap on the one before. */
async function ruling({ ada, label, tabs, shot, wait }: Stage) {
  await shot('ruling-board', ada);
  await ada.tab(tabs.dms).click();
  await shot('ruling-dm', ada);
  await wait(1);
  await ada.press(label.invalid);
  await shot('ruling-same', ada);
  await wait(1);
  await ada.press(label.same);
  await shot('ruling-done', ada);
  await ada.tab('#games').click();
}

async function record({ ada, bob, label, shot, page }: Stage) {
  await bob.picture();
  await shot('record', bob);
  await bob.press(label.asText);
  await shot('record-text', bob);
  await bob.press(label.mySheet);
  await shot('my-sheet', bob);
  await bob.press(label.paperTable);
  await bob.picture();
  await shot('paper-table', bob);
  await bob.command('/slf status');
  await shot('status', bob);
  await ada.press(label.more);
  await shot('more', ada);
  await ada.press(label.correct);
  await shot('correct', ada);
  await ada.press(label.hide);
  await shot('hide', ada);
  await ada.openMenu(0);
  await shot('hide-menu', ada);
  await page.keyboard.press('Escape');
}

async function holdUps({ ada, bob, cy, label, shot, wait }: Stage) {
  await wait(190);
  await shot('take-over-offered', cy);
  await bob.press(label.takeOver);
  await shot('take-over', ada);
  await ada.press(label.keepRole);
}

async function ending({ ada, bob, label, shot }: Stage) {
  await ada.command('/slf end');
  await ada.press(label.reallyEnd);
  await shot('ended', bob);
}
