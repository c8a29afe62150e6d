import { button, el } from '../../../page-kit/dom.ts';
import { moveClock } from './api.ts';

const STEPS = [
  ['+1 minute', 1],
  ['+1 day', 24 * 60],
] as const;
const FORMAT = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

/** Shows the playground's time, with the buttons that move it forward. */
export function clockTools(
  now: () => number | undefined,
  report: (problem: string) => void,
): { element: HTMLElement; refresh(): void } {
  const time = el('time');
  const buttons = STEPS.map(([label, minutes]) =>
    button(
      { class: 'tool', title: 'Move the clock forward' },
      async () => {
        const outcome = await moveClock(minutes);
        report('reason' in outcome ? outcome.reason : '');
      },
      label,
    ),
  );
  const refresh = (): void => {
    const at = now();
    if (at !== undefined) time.textContent = FORMAT.format(at);
  };
  setInterval(refresh, 1000);
  return {
    element: el('div', { class: 'tools clock', role: 'group', 'aria-label': 'Clock' }, time, ...buttons),
    refresh,
  };
}
