import { decoration, el } from './dom.ts';
import type { SeatContext } from './draw/context.ts';

const LANGUAGES = [
  ['en-US', 'English'],
  ['de', 'Deutsch'],
];

/** Shows the person's name, the language of their app, and whether they are a moderator. */
export function seatHeader(seat: SeatContext): { element: HTMLElement; refresh(): void } {
  const { name } = seat.view.me;
  const language = el('select', {}, ...LANGUAGES.map(([value, label]) => el('option', { value }, label)));
  const moderator = el('input', { type: 'checkbox' });
  const moderatorLabel = el('span');
  const element = el(
    'header',
    { class: 'who' },
    decoration('initial', name.charAt(0)),
    el('h2', {}, name),
    el('label', {}, moderator, moderatorLabel),
    language,
  );
  element.addEventListener('change', () => {
    const locale = language.value === 'de' ? 'de' : 'en-US';
    void seat.act({ do: 'settings', locale, moderator: moderator.checked });
  });
  return {
    element,
    refresh() {
      language.value = seat.view.locale;
      language.ariaLabel = seat.words.language;
      moderator.checked = seat.view.moderator;
      moderatorLabel.textContent = seat.words.moderator;
    },
  };
}
