import type { Person } from '../../src/demo/stand-in/index.ts';
import { HOUSE_RULES } from '../../src/game/house-rules.ts';
import { wordsIn } from '../../src/locales/index.ts';
import { classicCategories, FOUR_SHEETS, handIn } from '../../test/demo/playground/sheets.ts';
import type { Stage } from './stage.ts';
import { write } from './story.ts';

const GUESTS =
  'Dee Eli Fay Gus Hana Ivo Jo Kim Lou Magdalena Nils Oona Pia Quentin Rosa Sebastian Tom Uma Vic Wanda Yuri Zoe';

/** For each classic category, from which a crowd picks. */
const CHOICES = [
  'Madrid Milan Munich Manchester Miami Mordor Melbourne Montreal Mumbai Marseille Minsk',
  'Mexico Malta Mali Marocco Monaco Mongolia Malaysia',
  'Mississippi Mekong Main Missouri Mosel Nile',
  'Maria Max Mia Michael Martin Mona Milo Maya Mark Molly Moritz Mabel Mats',
  'Mouse Monkey Mole Moose Moth Mule Meerkat Minotaur',
  'Mechanic Miner Manager Musician Midwife Model Mayor',
].map((words) => words.split(' '));

/** Games that look unlike the plain one. */
export async function otherTables(stage: Stage) {
  for (const chapter of [houseRules, tableScoring, crowd]) {
    await chapter(stage);
    await stage.ada.command('/slf end');
    await stage.ada.press(stage.label.reallyEnd);
  }
  await room(stage);
}

async function houseRules(stage: Stage) {
  const { ada, bob, cy, label, language, shot, spell } = stage;
  const words = wordsIn(language).houseRule;
  await ada.command(`/slf create rounds:2 categories:${classicCategories(language).slice(0, 4).join(', ')}`);
  for (const seat of [bob, cy]) await seat.press(label.join);
  await ada.press(label.settings);
  await ada.press(label.houseRules);
  await ada.choose(0, words.points('15/10/5'));
  await ada.choose(1, words.fresh(1));
  await ada.openMenu(2);
  await shot('house-rules-menu', ada);
  for (const [index, rule] of HOUSE_RULES.entries())
    await ada.dialog
      .getByRole('checkbox')
      .nth(index)
      .setChecked(rule !== 'no-stop');
  await ada.submit();
  await shot('house-rules', ada);
  await shot('house-rules-lobby', bob);
  await stage.drawing('M', () => ada.press(label.start));
  await write(stage, ada, ['Mordor', 'Mexico', 'Mississippi', 'Marilyn Monroe', 'Magic']);
  await write(stage, bob, ['Madrid', 'Mexico', 'Mekong', 'Max', 'Mickey Mouse']);
  await write(stage, cy, ['Milan', 'Malta', 'Main', 'Maria', 'Mud']);
  await shot('late-stop', ada);
  await stage.wait(30);
  await ada.press(label.stop);
  for (const seat of [bob, cy]) await seat.tick(0, [spell('Mordor')]);
  for (const seat of [ada, cy]) await seat.choose(1, spell('Mickey Mouse'));
  await shot('house-rules-panel', cy);
  for (const seat of [ada, bob, cy]) await seat.press(label.confirm);
  await bob.picture();
  await shot('house-rules-record', bob);
  await ada.press(label.mySheet);
  await shot('house-rules-sheet', ada);
  await ada.press(label.paperTable);
  await ada.picture();
  await shot('house-rules-table', ada);
}

async function tableScoring(stage: Stage) {
  const { ada, bob, label, language, shot, demo } = stage;
  const people = demo.room.seats.map(({ person }) => person);
  await ada.command('/slf create rounds:2 scoring:table');
  await playWriting(stage, people, (index) => FOUR_SHEETS[index]);
  await shot('table-panel', bob);
  await bob.press(classicCategories(language)[0]);
  await shot('table-category', bob);
  await bob.press(label.confirm);
  await stage.acting(() => bob.newest.locator('footer button').click());
  await shot('table-board', bob);
}

async function crowd(stage: Stage) {
  const { ada, bob, label, language, shot, demo, settle } = stage;
  const guests = GUESTS.split(' ').map((name) => demo.room.addGuest(name));
  const people = [...demo.room.seats.map(({ person }) => person), ...guests];
  await ada.command('/slf create rounds:2');
  await playWriting(stage, people, (index) => CHOICES.map((words) => words[index % words.length]), 'crowd');
  // In a crowd, nobody is sent the rating unasked.
  await bob.press(label.rate);
  await shot('crowd-panel', bob);
  await bob.press(classicCategories(language)[0]);
  await shot('crowd-category', bob);
  for (const person of people) await person.press(label.rate);
  await settle();
  stage.site.linger();
  for (const person of people) await person.press(label.confirm);
  await settle();
  await bob.picture();
  await shot('crowd-record', bob);
  await bob.press(label.more);
  await bob.press(label.allSheets);
  await shot('crowd-sheets', bob);
}

async function room(stage: Stage) {
  const { ada, bob, label, shot, demo, settle } = stage;
  const guests = `${GUESTS} Zeno Zita Zora`.split(' ').map((name) => demo.room.addGuest(name));
  const people = [...demo.room.seats.map(({ person }) => person), ...guests];
  await ada.command('/slf create rounds:1');
  await playWriting(stage, people, (index) => CHOICES.map((words) => words[index % words.length]), 'room');
  await shot('room-rating', bob);
  await bob.press(label.rate);
  await shot('room-share', bob);
  await bob.press(label.confirm);
  await stage.wait(120);
  await settle();
  await shot('room-record', bob);
  await bob.press(label.myPlace);
  await shot('room-place', bob);
  await ada.press(label.correct);
  await shot('room-correct', ada);
  await ada.press(label.find);
  await shot('room-find', ada);
  await ada.fill([stage.spell('Mo')]);
  await ada.submit();
  await shot('room-found', ada);
}

/** From the lobby to the rating. With a name, the boards on the way are photographed. */
async function playWriting(
  stage: Stage,
  people: Person[],
  sheetOf: (index: number) => string[],
  name?: string,
) {
  const { ada, bob, label, language, shot, settle } = stage;
  for (const person of people.slice(1)) await person.press(label.join);
  await settle();
  if (name) await shot(`${name}-lobby`, ada);
  await stage.drawing('M', () => ada.press(label.start));
  if (name) await shot(`${name}-writing`, bob);
  for (const [index, person] of people.entries())
    await handIn(person, language, sheetOf(index).map(stage.spell), stage.site);
  await settle();
}
