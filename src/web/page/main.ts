import { keepHeadInSight } from './device.ts';
import { goOnFrom, sheetFields } from './fields.ts';
import { Page } from './page.ts';
import type { Button, Request } from './protocol.ts';

/** What a key press has for its code while an input method is composing, in Safari even at the end of that. */
const COMPOSING = 229;
const TURNS: Partial<Record<string, 1 | -1>> = {
  ArrowRight: 1,
  ' ': 1,
  PageDown: 1,
  ArrowLeft: -1,
  PageUp: -1,
};

const page = new Page();
keepHeadInSight();

addEventListener('click', ({ target }) => {
  const pressed = target instanceof Element ? target.closest<HTMLElement>('[data-button], [data-own]') : null;
  const own = pressed?.dataset.own;
  if (!pressed) page.slides.turn(1);
  else if (own === 'late') void page.sendLate();
  else if (own === 'discard') page.discard();
  else if (own === 'dismiss') page.say(undefined);
  else if (!pressed.closest('form')) void page.press(buttonOf(pressed));
});

addEventListener('submit', (event) => {
  event.preventDefault();
  const form = event.target instanceof HTMLFormElement ? event.target : undefined;
  const pressed = event.submitter ?? form?.querySelector('button');
  if (!pressed) return;
  const button = buttonOf(pressed);
  void page.press({ ...button, request: named(button.request, form?.querySelector('input')?.value ?? '') });
});

addEventListener('input', ({ target }) => {
  if (target instanceof HTMLInputElement) page.type(target);
});

addEventListener('keydown', (event) => {
  const { key, target, isComposing, keyCode } = event;
  const field = sheetFields().find((input) => input === target);
  const turn = TURNS[key];
  if (field && key === 'Enter' && !isComposing && keyCode !== COMPOSING) goOnFrom(field);
  else if (turn) page.slides.turn(turn);
});

// A field that is left takes a teammate's text. The redraw waits, since a redraw may itself have ended the focus.
addEventListener('focusout', () => setTimeout(() => page.draw()));
addEventListener('resize', () => page.draw());
addEventListener('hashchange', () => location.reload());
document.addEventListener('visibilitychange', () => page.attend());

function buttonOf({ dataset }: HTMLElement): Button {
  return JSON.parse(dataset.button ?? '');
}

function named(request: Request, name: string): Request {
  if (request.do === 'act')
    return 'name' in request.action ? { ...request, action: { ...request.action, name } } : request;
  return 'name' in request ? { ...request, name } : request;
}
