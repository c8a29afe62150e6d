import type { Language } from '../../../game/language.ts';
import type { SideId } from '../../../game/state.ts';
import type { Leaderboard } from '../../../game/statistics.ts';
import type { Illustration } from '../../pictures/picture.ts';
import type { Form } from '../../views/form.ts';
import type { Screen } from '../../views/screen.ts';
import type { Role } from '../private/inbox.ts';

/** What a handler wants the person to see. Delivery decides how it gets there. */
export type Answer = Content & {
  /** `awaited` tells the person if the game's board does not appear here. `checked` posts it anew if it is gone. */
  board?: 'awaited' | 'checked';
};

type Content =
  /** Private. Takes the place of the private message whose button was pressed, if there is one. */
  | { kind: 'show'; screen: Screen; role: Role }
  /** Private, and followed by an invitation, for where the bot cannot post one by itself. */
  | { kind: 'announce'; screen: Screen; role: Role; announcement: Screen }
  /** Private, and leaves the pressed message as it is. */
  | { kind: 'aside'; screen: Screen; role: Role; lateSheetOf?: SideId }
  /** A leaderboard for everyone in the channel. It is posted without its names, which come by an edit. */
  | { kind: 'share'; screen: Screen; language: Language; leaderboard: Leaderboard }
  /** Like `aside`, for a screen with a file that is still being made. The next file waits for `onDone`. */
  | { kind: 'file'; made: Promise<Screen>; onDone(): void }
  /** Like `show`, at once. When the picture is drawn, `around` takes its place, or `otherwise` if that fails. */
  | {
      kind: 'picture';
      screen: Screen;
      illustration: Illustration;
      painting: Promise<Buffer | undefined>;
      around: Screen;
      otherwise: Screen;
    }
  /** `onOpened` is called if Discord says that it has taken the form. */
  | { kind: 'form'; form: Form; onOpened: (() => Promise<unknown>) | undefined }
  /** The pressed board or DM, brought up to date; anywhere else, `screen` is shown. */
  | { kind: 'redraw'; screen: Screen };

export function show(screen: Screen, role: Role = 'step'): Answer {
  return { kind: 'show', screen, role };
}

export function showPanel(screen: Screen): Answer {
  return show(screen, 'panel');
}

export function aside(screen: Screen, role: Role = 'aside'): Answer {
  return { kind: 'aside', screen, role };
}

/** Hands back the text of a side's late sheet. It stays unless that sheet is admitted. */
export function lateNotice(screen: Screen, seat: SideId): Answer {
  return { kind: 'aside', screen, role: 'kept', lateSheetOf: seat };
}

export function roleOf(answer: Answer): Role {
  if (answer.kind === 'form' || answer.kind === 'redraw') return 'step';
  if (answer.kind === 'file' || answer.screen.holdsTypedText) return 'kept';
  return 'role' in answer ? answer.role : 'aside';
}

export function redraw(screen: Screen): Answer {
  return { kind: 'redraw', screen };
}

export function openForm(opened: Form, onOpened?: () => Promise<unknown>): Answer {
  return { kind: 'form', form: opened, onOpened };
}
