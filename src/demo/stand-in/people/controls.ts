import { type Button, flatten, type Select, type StringSelect } from '../rules/components.ts';
import type { Message } from '../world/model.ts';
import type { World } from '../world/world.ts';
import { buttonLabel, readable } from './message-snapshot.ts';

const LEADING_EMOJI =
  /^(?:[#*\d]\uFE0F?\u20E3|[\p{So}\p{Extended_Pictographic}\p{Emoji_Modifier}\s]|\uFE0F|\u200D)+/u;
const TRAILING_COUNT = /\s*\(\d+(?:\/\d+)?\)$/;

export type Control = Button | Select;

/** The items whose label is `wanted`. If there are none, a leading emoji and a trailing count are ignored. */
export function byLabel<T>(items: readonly T[], wanted: string, labelOf: (item: T) => string): T[] {
  const exact = items.filter((item) => labelOf(item) === wanted);
  if (exact.length > 0) return exact;
  return items.filter((item) => {
    const uncounted = labelOf(item).replace(TRAILING_COUNT, '');
    const forms = [labelOf(item), uncounted].map((form) => form.replace(LEADING_EMOJI, ''));
    return [uncounted, ...forms].includes(wanted);
  });
}

function controlsOf(message: Message): Control[] {
  return flatten(message.components).filter((each) => each.type === 2 || each.type === 3 || each.type === 5);
}

/**
 * The controls that belong to a text containing `under`, nearest first. A control belongs to the texts
 * right above it, and never to one that has other controls and another text in between.
 */
export function controlsUnder(world: World, message: Message, under: string | undefined): Control[] {
  if (under === undefined) return controlsOf(message);
  const contains = (text: string): boolean =>
    text.includes(under) || readable(world, message, text).includes(under);
  const found: { control: Control; distance: number }[] = [];
  let above = [message.content];
  let afterControl = false;
  for (const each of flatten(message.components)) {
    if (each.type === 10) {
      above = afterControl ? [each.content] : [each.content, ...above];
      afterControl = false;
    } else if (each.type === 2 || each.type === 3 || each.type === 5) {
      afterControl = true;
      const distance = above.findIndex(contains);
      if (distance >= 0) found.push({ control: each, distance });
    }
  }
  return found.sort((a, b) => a.distance - b.distance).map(({ control }) => control);
}

export function findButton(controls: readonly Control[], label: string): Button | undefined {
  const buttons = controls.filter((each) => each.type === 2);
  const matches = [
    ...buttons.filter((each) => each.label === label),
    ...byLabel(buttons, label, buttonLabel),
  ];
  return matches[0];
}

export function findMenu(controls: readonly Control[], placeholder: string): Select | undefined {
  const menus = controls.filter((each) => each.type !== 2);
  return (
    menus.find((each) => each.placeholder === placeholder) ??
    menus.find((each) => (each.placeholder ?? '').includes(placeholder))
  );
}

export function optionValues({ options }: StringSelect, labels: readonly string[]): string[] {
  return labels.map((label) => {
    const [option] = byLabel(options, label, (each) => each.label);
    if (option) return option.value;
    throw new Error(`No option "${label}" among: ${options.map((each) => each.label).join(', ')}`);
  });
}

export function checkSelection(select: Select, values: readonly string[]): void {
  const [min, max] = [select.min_values ?? 1, select.max_values ?? 1];
  if (values.length < min || values.length > max || new Set(values).size < values.length) {
    throw new Error(`The menu takes ${min} to ${max} different choices, not [${values.join(', ')}].`);
  }
  const offered = select.type === 3 ? select.options.map(({ value }) => value) : values;
  const foreign = values.find((value) => !offered.includes(value));
  if (foreign !== undefined) throw new Error(`The menu does not offer the value "${foreign}".`);
}
