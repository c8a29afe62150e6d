import type { ButtonBuilder } from '@discordjs/builders';
import { LIMITS } from '../../game/limits.ts';
import type { Seat } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { button, type Style, textButton } from './buttons.ts';
import { type Form, form } from './form.ts';
import { rawNameOf } from './naming.ts';

export function addGuestButton(game: GameView): ButtonBuilder | false {
  return (
    game.may('addGuest') && button(game.settings.language, 'addGuest', { do: 'addGuest', game: game.id })
  );
}

export function guestForm({ id, settings: { language } }: GameView, opening: string): Form {
  const { seats, labels } = wordsIn(language);
  return form({ do: 'typedGuest', game: id, opening }, labels.addGuest, [
    {
      id: 'name',
      label: seats.guestField,
      hint: seats.guestHint,
      maxLength: LIMITS.nameLength,
      required: true,
    },
  ]);
}

export function writeForButton(game: GameView, round: number, guest: Seat, style: Style): ButtonBuilder {
  const label = wordsIn(game.settings.language).seats.writeFor(rawNameOf(game, guest));
  return textButton(label, { do: 'write', game: game.id, round, guest }, style);
}
