import type { Illustration } from '../discord/pictures/picture.ts';
import type { Form } from '../discord/views/form.ts';
import type { Screen } from '../discord/views/screen.ts';

/** What a handler wants the person to see. How it gets there is the responder's business. */
export type Answer =
  /** Private. Takes the place of the private message whose button was pressed, if there is one. */
  | { kind: 'show'; screen: Screen }
  /** Private, and leaves the pressed message as it is. */
  | { kind: 'aside'; screen: Screen }
  /** Like `show`, at once. When the picture is drawn, `around` takes its place, or `otherwise` if that fails. */
  | { kind: 'picture'; screen: Screen; illustration: Illustration; around: Screen; otherwise: Screen }
  | { kind: 'form'; form: Form }
  /** The pressed board or DM, brought up to date; anywhere else, `screen` is shown. */
  | { kind: 'redraw'; screen: Screen };

export function show(screen: Screen): Answer {
  return { kind: 'show', screen };
}

export function aside(screen: Screen): Answer {
  return { kind: 'aside', screen };
}

export function redraw(screen: Screen): Answer {
  return { kind: 'redraw', screen };
}

export function openForm(opened: Form): Answer {
  return { kind: 'form', form: opened };
}
