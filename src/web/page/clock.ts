const HOUR = 3600;
const LAST_SECONDS = 10;

/** Brings the clock up to date, and the buttons that wait for a time. */
export function tick(now: number): void {
  for (const clock of document.querySelectorAll<HTMLElement>('[data-at]')) {
    const left = (Number(clock.dataset.at) - now) / 1000;
    const countsDown = clock.dataset.counts === 'down';
    const text = clockText(Math.max(0, countsDown ? Math.ceil(left) : Math.floor(-left)));
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle('urgent', countsDown && left <= LAST_SECONDS);
  }
  for (const button of document.querySelectorAll<HTMLButtonElement>('button[data-from]')) {
    const left = Math.ceil((Number(button.dataset.from) - now) / 1000);
    button.disabled = left > 0;
    button.dataset.wait = left > 0 ? ` ${clockText(left)}` : '';
  }
}

function clockText(seconds: number): string {
  if (seconds >= 2 * HOUR)
    return new Intl.NumberFormat(document.documentElement.lang, { style: 'unit', unit: 'hour' }).format(
      Math.round(seconds / HOUR),
    );
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
