import { decoration, el } from '../../../page-kit/dom.ts';
import type { SeatContext } from './draw/context.ts';

/** Shows the person's name, the language of their app, and whether they are a moderator. */
export function seatHeader(seat: SeatContext): { element: HTMLElement; refresh(): void } {
  const { name } = seat.view.me;
  const options = seat.view.languages.map((each) => el('option', { value: each.locale }, each.name));
  const language = el('select', {}, ...options);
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
    void seat.act({ do: 'settings', locale: language.value, moderator: moderator.checked });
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
