import { wordsIn } from '../../src/locales/index.ts';
import { classicCategories } from '../../test/demo/playground/sheets.ts';
import type { Stage } from './stage.ts';
import { write } from './story.ts';

const PACK = 'Friday night';
const TYPED = {
  ada: ['Moscow', 'Mali', 'Mekong', 'Mia', 'Mole'],
  adaGoesOn: ['Mechanic', 'Metropolis', 'My dog ate it'],
  bob: ['Mordor', 'Marocco', 'Mekong', 'Moritz', 'Mole'],
  cy: ['Moskva', 'Mali', 'Mumpitz', 'Mia', 'Meerkat'],
};

/** Follows the first game, whose rulings are its precedents, and uses what that one left at its default. */
export async function secondGame(stage: Stage) {
  for (const chapter of [packs, settings, mail, writing, judging, final, results, data]) await chapter(stage);
}

async function packs({ ada, label, language, shot }: Stage) {
  await ada.command('/slf packs');
  await shot('no-packs', ada);
  await ada.press(label.newPack);
  await ada.fill([PACK, [...classicCategories(language), 'Film', 'Excuse'].join(', ')]);
  await shot('pack-form', ada);
  await ada.submit();
  await shot('packs', ada);
}

async function settings({ ada, label, language, page, shot, spell }: Stage) {
  await ada.command('/slf create');
  await ada.press(label.settings);
  await shot('settings', ada);
  await ada.openMenu(0);
  await shot('ways-menu', ada);
  await page.keyboard.press('Escape');
  await ada.openMenu(1);
  await shot('pack-menu', ada);
  await page.keyboard.press('Escape');
  await ada.choose(2, PACK);
  await ada.choose(3, wordsIn(language).board.rounds(1));
  await ada.press(label.typeSettings);
  await shot('settings-form', ada);
  await ada.dialog.getByLabel(wordsIn(language).settings.field.letters).fill(spell('M S'));
  await ada.submit();
  await shot('settings-changed', ada);
  await ada.press(label.moreSettings);
  await shot('more-settings', ada);
  await ada.choose(2, wordsIn(language).settings.form.pages);
}

async function mail({ ada, bob, cy, label, tabs, shot, wait }: Stage) {
  await ada.command('/slf invite emails:Bob <bob@example.org>, cy@example.org, dora.example.org');
  await wait(10);
  await shot('mail-report', ada);
  await bob.tab(tabs.mail).click();
  await shot('mail', bob);
  await bob.tab('#games').click();
  for (const seat of [bob, cy]) await seat.press(label.join);
}

async function writing(stage: Stage) {
  const { ada, bob, cy, label, language, shot, spell } = stage;
  // Skipping S leads to the letter of the precedents.
  await stage.drawing('S', () => ada.press(label.start), ['M', 'S']);
  await bob.press(label.skip);
  await shot('skip-vote', bob);
  await cy.press(label.skip);
  await shot('skipped', cy);
  await write(stage, bob, TYPED.bob);
  await write(stage, cy, TYPED.cy);
  await write(stage, ada, TYPED.ada);
  await shot('paged-sheet', ada);
  await ada.press(wordsIn(language).sheet.formPage(2));
  await shot('paged-form', ada);
  await ada.fill(TYPED.adaGoesOn.map(spell));
  await ada.submit();
  await ada.press(label.stop);
  await stage.wait(10);
}

async function judging({ ada, bob, cy, label, language, shot, spell }: Stage) {
  const [city, , river] = classicCategories(language);
  await shot('panel-notes', bob);
  await bob.press(city);
  await shot('category-precedents', bob);
  await bob.press(label.back);
  await bob.press(river);
  await bob.press(label.invalid, spell('Mumpitz'));
  await shot('category-hints', bob);
  await bob.press(label.confirm);
  for (const seat of [ada, cy]) await seat.press(label.confirm);
  await ada.press(label.resolve);
  await shot('ruling-hint', ada);
  await ada.press(label.invalid);
}

async function final({ ada, cy, label, shot }: Stage) {
  await cy.picture();
  await shot('finished', cy);
  await ada.press(label.mySheet);
  await ada.press(label.paperTable);
  await ada.picture();
  await shot('stacked-table', ada);
}

async function results({ bob, label, shot }: Stage) {
  for (const command of ['stats', 'leaderboard', 'history']) {
    await bob.command(`/slf ${command}`);
    await shot(command, bob);
  }
  await bob.choose(0, '1');
  await shot('past-game', bob);
  await bob.press(label.exportCsv);
  await shot('export', bob);
}

async function data({ ada, cy, label, shot }: Stage) {
  await ada.command('/slf precedents');
  await shot('precedents', ada);
  await cy.command('/slf privacy');
  await shot('privacy', cy);
  await cy.press(label.details);
  await shot('privacy-details', cy);
  await cy.press(label.back);
  await cy.press(label.forget);
  await shot('delete-my-data', cy);
}
