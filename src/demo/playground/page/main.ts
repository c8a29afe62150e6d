import { button, el } from '../../../page-kit/dom.ts';
import { addSeat, loadRoom, watch } from './api.ts';
import { clockTools } from './clock.ts';
import { drawMarkdown } from './draw/markdown.ts';
import type { Named } from './protocol.ts';
import { Seat } from './seat.ts';
import { SessionValue } from './session-value.ts';
import { Tabs } from './tabs.ts';

const LOST = 'The playground has stopped. Start it again and open the address that it prints.';

const room = await loadRoom();
const frames = new Map<string, HTMLElement>();
const seats = new Map<string, Seat>();
const desk = el('main', { class: 'desk' });
const notice = el('p', { class: 'problem', role: 'alert' });
const switcher = new Tabs('switcher', choose);
const clock = clockTools(
  () => [...seats.values()][0]?.now(),
  (problem) => {
    notice.textContent = problem;
  },
);
const chosen = new SessionValue<string>('seat');
/** The only seat that a narrow window shows. */
let current = (room.seats.find(({ id }) => id === chosen.get()) ?? room.seats[0])?.id;

function mount({ id, name }: Named): void {
  if (frames.has(id)) return;
  const frame = el('section', { class: 'seat', 'aria-label': name, 'data-current': id === current });
  frames.set(id, frame);
  desk.append(frame);
  watch(
    id,
    (update) => {
      const seat = seats.get(id) ?? new Seat(frame, update);
      seats.set(id, seat);
      seat.update(update);
      update.view.people.forEach(mount);
      showSwitcher();
      clock.refresh();
    },
    () => notice.replaceChildren(LOST),
  );
}

function choose(id: string): void {
  current = id;
  chosen.set(id);
  for (const [each, frame] of frames) frame.toggleAttribute('data-current', each === id);
  frames.get(id)?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  seats.get(id)?.redraw();
  showSwitcher();
}

function showSwitcher(): void {
  const tabs = [...frames].map(([id, frame]) => {
    const total = (what: 'unread' | 'pings'): number =>
      seats.get(id)?.tabs.reduce((sum, tab) => sum + tab[what], 0) ?? 0;
    return { id, name: frame.ariaLabel ?? '', unread: total('unread'), pings: total('pings') };
  });
  switcher.show(tabs, current, room.words);
}

async function seatAnother(): Promise<void> {
  const outcome = await addSeat();
  notice.textContent = 'reason' in outcome ? outcome.reason : '';
  const added = outcome.kind === 'done' && (await loadRoom()).seats.at(-1);
  if (!added) return;
  mount(added);
  choose(added.id);
}

function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = dark ? 'light' : 'dark';
}

const tools = el(
  'div',
  { class: 'tools' },
  button({ class: 'tool' }, seatAnother, 'Add a seat'),
  button({ class: 'tool theme', 'aria-label': 'Switch between light and dark' }, toggleTheme),
);
const hint = el('div', { class: 'hint' }, drawMarkdown(room.hint));
switcher.element.ariaLabel = 'Seats';
desk.addEventListener('click', showSwitcher);
document.body.append(
  el('header', { class: 'masthead' }, el('h1', {}, 'Playground'), hint, clock.element, tools),
  switcher.element,
  notice,
  desk,
);
room.seats.forEach(mount);
