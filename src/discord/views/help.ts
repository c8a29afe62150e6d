import type { Host } from '../../app/app.ts';
import { HOUSE_RULES } from '../../game/house-rules.ts';
import type { Language } from '../../game/language.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Words } from '../../locales/words.ts';
import { button } from './buttons.ts';
import { menu } from './menu.ts';
import { contactLine } from './privacy.ts';
import { lines, type Part, type Screen, screen } from './screen.ts';
import { effectsText } from './settings/house-rules.ts';

type Topic = keyof Words['helpTopics'] | 'phones';

interface Reader {
  language: Language;
  hasCommands: boolean;
}

const COMMAND_GROUPS = [
  ['play', 'create join invite stop leave status daily'],
  ['lead', 'start end kick handover hide'],
  ['lookBack', 'stats leaderboard history'],
  ['server', 'packs precedents'],
  ['about', 'privacy help'],
] as const;

/** What a topic shows below its text. A topic that is only text needs nothing but its entry in each locale. */
const EXTRAS: Partial<Record<Topic, (reader: Reader, host: Host) => Part[]>> = {
  play: ({ language }, host) => [lines(...wordsIn(language).help.points), contactLine(language, host)],
  houseRules: ({ language }) => [effectsText([...HOUSE_RULES], language)],
  privacy: ({ language }) => [[button(language, 'privacy', { do: 'privacy' })]],
  commands: ({ language, hasCommands }) =>
    hasCommands ? commandList(language) : [wordsIn(language).help.withoutCommands],
};

/** One topic, above a menu of the others. An old menu may ask for a topic that is gone, and gets the first. */
export function helpScreen(reader: Reader, host: Host, wanted = ''): Screen {
  const { help, board } = wordsIn(reader.language);
  const helpTopics = topicsIn(reader.language, host);
  const isTopic = (name: string): name is Topic => Object.hasOwn(helpTopics, name);
  const topic = isTopic(wanted) ? wanted : 'play';
  const { title, text } = helpTopics[topic] ?? helpTopics.play;
  const paragraphs = text.map((each) =>
    typeof each === 'string' ? each : reader.hasCommands ? each.withCommands : each.without,
  );
  const others = Object.entries(helpTopics).flatMap(([value, other]) =>
    value === topic ? [] : { value, label: other.title },
  );
  // The steps of a round are one list, which Discord numbers only within one text.
  const body =
    topic === 'play' ? [`## ${board.title}`, lines(...paragraphs)] : [`### ${title}`, ...paragraphs];
  return screen('neutral', [
    ...body,
    ...(EXTRAS[topic]?.(reader, host) ?? []),
    menu({ do: 'help' }, help.menu, others),
  ]);
}

type Topics = Words['helpTopics'] & { phones?: Words['helpTopics']['play'] };

/** The topic of phones follows that of guests, if the host has turned them on. */
function topicsIn(language: Language, host: Host): Topics {
  const { helpTopics, phones } = wordsIn(language);
  const { play, rating, ownTime, bigGroups, computers, teams, ...rest } = helpTopics;
  return host.webUrl
    ? { play, rating, ownTime, bigGroups, computers, teams, phones: phones.help, ...rest }
    : helpTopics;
}

function commandList(language: Language): string[] {
  return COMMAND_GROUPS.map(([group, names]) =>
    lines(
      `**${wordsIn(language).help.commandGroups[group]}**`,
      names
        .split(' ')
        .map((name) => `\`/slf ${name}\``)
        .join(' '),
    ),
  );
}
