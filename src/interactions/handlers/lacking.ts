import type { App } from '../../app/app.ts';
import { listsOf } from '../../app/lists.ts';
import { categoryName } from '../../discord/views/naming.ts';
import { lines } from '../../discord/views/screen.ts';
import type { Game } from '../../game/state.ts';
import { wordsIn } from '../../locales/index.ts';

/** Warns of letters for which a complete list, such as that of countries, has no answer. */
export async function lackingLetters(app: App, game: Game): Promise<string | undefined> {
  const { language, letters } = game.settings;
  const warnings = (await listsOf(app, game)).map((list, category) => {
    const lacking = letters.filter((letter) => list?.lacks(letter));
    return (
      lacking.length > 0 && wordsIn(language).advice.lacking(categoryName(game, category), lacking.join(', '))
    );
  });
  return lines(...warnings) || undefined;
}
