// What phones and televisions need done for them.

/** iOS scrolls a sticky head out of sight when its keyboard opens, and Stop would go with it. */
export function keepHeadInSight(): void {
  const follow = (): void => {
    const offset = visualViewport?.scale === 1 ? visualViewport.offsetTop : 0;
    document.documentElement.style.setProperty('--hidden-above', `${offset}px`);
  };
  visualViewport?.addEventListener('resize', follow);
  visualViewport?.addEventListener('scroll', follow);
}

/** Browsers allow it only after a first tap, and iOS not at all. */
export function buzz(): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
}

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

/** Plain HTTP has no wake lock, and a browser gives it up whenever the page is hidden. */
export function stayAwake(isWanted: boolean): void {
  if (isWanted && !document.hidden) wakeLock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

const SCALE = { most: 1.3, least: 0.35, step: 0.05 };

/** Nobody scrolls a television, so the type is as large as it can be with all of it in sight. */
export function fitToScreen(content: HTMLElement): void {
  const { style } = document.documentElement;
  for (let scale = SCALE.most; scale >= SCALE.least; scale -= SCALE.step) {
    style.setProperty('--scale', scale.toFixed(2));
    if (content.scrollHeight <= content.clientHeight) return;
  }
}
