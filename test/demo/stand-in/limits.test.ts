import { describe, expect, it } from 'vitest';
import { button, field, many, menu, modal, option, row, setUp, text, v2 } from './harness.ts';

const x = (length) => 'x'.repeat(length);
const texts = (count) => many(count, () => text('x'));
const names = (count) => many(count, (index) => `n${index}`);
const container = (...components) => ({ type: 17, components });
const label = (component) => ({ type: 18, label: 'Label', component });
const command = (more) => [{ name: 'c', description: 'c', ...more }];
const options = (...list) => command({ options: list });
const choices = (count) => names(count).map((name) => ({ name, value: name }));

const SENDERS = {
  message: ({ post }, body) => post(body),
  modal: ({ receive, ada }, body) => receive(() => ada.command('/ping')).callback(9, body),
  commands: ({ register }, body) => register(body),
  suggestions: ({ receive, ada }, body) =>
    receive(() => ada.autocomplete('/shop order', 'item', '')).callback(8, body),
};

describe('the largest is accepted and one more is refused', () => {
  it.each([
    ['message', 'content in code points', 2000, (n) => ({ content: '😀'.repeat(n) })],
    ['message', 'rows without V2', 5, (n) => ({ components: names(n).map((name) => row(button(name))) })],
    ['message', 'nested components', 40, (n) => v2(container(...texts(n - 1)))],
    ['message', 'text over all displays', 4000, (n) => v2(text(x(2000)), container(text(x(n - 2000))))],
    [
      'message',
      'texts in a section',
      3,
      (n) => v2({ type: 9, components: texts(n), accessory: button('a') }),
    ],
    ['message', 'buttons in a row', 5, (n) => v2(row(...names(n).map((name) => button(name))))],
    ['message', 'button label', 80, (n) => v2(row(button(x(n))))],
    ['message', 'custom id', 100, (n) => v2(row(button('a', { custom_id: x(n) })))],
    ['message', 'menu options', 25, (n) => v2(row(menu(names(n))))],
    ['message', 'option label', 100, (n) => v2(row(menu([x(n)])))],
    ['message', 'placeholder', 150, (n) => v2(row(menu(['a'], { placeholder: x(n) })))],
    ['message', 'max_values', 2, (n) => v2(row(menu(['a', 'b'], { max_values: n })))],
    [
      'message',
      'pictures',
      10,
      (n) => v2({ type: 12, items: many(n, () => ({ media: { url: 'https://a.invalid' } })) }),
    ],
    [
      'message',
      'embed text',
      6000,
      (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] }),
    ],
    ['message', 'nonce', 25, (n) => ({ content: 'a', nonce: x(n) })],
    ['modal', 'components', 5, (n) => modal(text('a'), ...names(n - 1).map((name) => field(name)))],
    ['modal', 'title', 45, (n) => ({ ...modal(field('a')), title: x(n) })],
    ['modal', 'label', 45, (n) => modal(field(x(n)))],
    ['modal', 'description', 100, (n) => modal({ ...field('a'), description: x(n) })],
    ['modal', 'placeholder', 100, (n) => modal(field('a', { placeholder: x(n) }))],
    ['modal', 'max_length', 4000, (n) => modal(field('a', { max_length: n }))],
    ['modal', 'pre-fill', 50, (n) => modal(field('a', { max_length: 50, value: x(n) }))],
    ['modal', 'text', 4000, (n) => modal(text(x(2000)), text(x(n - 2000)))],
    ['commands', 'count', 100, (n) => names(n).flatMap((name) => command({ name }))],
    ['commands', 'name', 32, (n) => command({ name: x(n) })],
    ['commands', 'translation', 100, (n) => command({ description_localizations: { de: x(n) } })],
    ['commands', 'options', 25, (n) => options(...names(n).map((name) => option(name, 3)))],
    ['commands', 'choices', 25, (n) => options(option('a', 3, { choices: choices(n) }))],
    ['commands', 'size', 8000, (n) => commandOfSize(n)],
    ['suggestions', 'count', 25, (n) => ({ choices: choices(n) })],
  ])('%s: %s, %i', async (kind, _, limit, make) => {
    const scene = await setUp();
    expect((await SENDERS[kind](scene, make(limit))).status).toBeLessThan(300);
    expect(await SENDERS[kind](scene, make(limit + 1))).toMatchObject({ status: 400, code: 50035 });
  });
});

/** 7,904 characters of options, the name, and a German description that makes up the rest. */
function commandOfSize(size) {
  const filler = many(19, () => ({ name: x(4), value: x(100) }));
  return command({
    description_localizations: { de: x(size - 7904 - 8 - 1) },
    options: ['a', 'b', 'c', 'd'].map((name) => option(name, 3, { choices: filler })),
  });
}

describe('is refused for its own reason', () => {
  it.each([
    [
      'message',
      'CUSTOM_ID_DUPLICATED',
      v2(row(button('a')), container(row(button('a', { disabled: true })))),
    ],
    ['message', 'COMPONENT_ID_DUPLICATED', v2({ ...text('a'), id: 3 }, { ...text('b'), id: 3 })],
    ['message', 'LEGACY_FIELDS', { ...v2(text('a')), content: 'a' }],
    ['message', 'LEGACY_FIELDS', { ...v2(text('a')), embeds: [{ title: 'a' }] }],
    ['message', 'only action rows', { components: [text('a')] }],
    ['message', 'INVALID_UNION', v2(container(container(text('a'))))],
    ['message', 'WIDTH_EXCEEDED', v2(row(menu(['a']), button('b')))],
    ['message', 'VALUE_DUPLICATED', v2(row(menu(['a', 'A'])))],
    ['message', 'link button', v2(row(button('a', { style: 5, url: 'https://a.invalid' })))],
    ['message', 'INVALID_EMOJI', v2(row(button('a', { emoji: { name: '✓' } })))],
    ['message', 'BAD_LENGTH', v2(text(' '))],
    ['message', 'surrogate', v2(text('😀'.slice(0, 1)))],
    ['message', 'ATTACHMENT_NOT_FOUND', v2({ type: 13, file: { url: 'attachment://a.txt' } })],
    ['message', 'EXCLUSIVE', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }],
    ['message', 'ephemeral', { content: 'a', flags: 64 }],
    ['modal', 'CUSTOM_ID_DUPLICATED', modal(field('a'), field('a'))],
    ['modal', 'INVALID_UNION', modal(row(button('a')))],
    ['modal', 'no label of its own', modal(field('a', { label: 'a' }))],
    ['modal', 'disabled', modal(label(menu(['a'], { disabled: true })))],
    ['modal', 'required: false', modal(label(menu(['a'], { min_values: 0 })))],
    ['commands', 'lower case', command({ name: 'Big' })],
    ['commands', 'name is invalid', command({ name_localizations: { de: 'zwei worte' } })],
    ['commands', 'name_localizations', command({ name_localizations: { en: 'c' } })],
    ['commands', 'DUPLICATE_NAME', [...command(), ...command()]],
    ['commands', 'unique', options(option('a', 3), option('b', 3, { name_localizations: { de: 'a' } }))],
    ['commands', 'before non-required', options(option('a', 3), option('b', 3, { required: true }))],
    ['commands', 'at this level', options(option('a', 1), option('b', 3))],
    ['commands', 'at this level', options(option('a', 1, { options: [option('b', 1)] }))],
    ['commands', 'combined', options(option('a', 3, { autocomplete: true, choices: choices(1) }))],
    ['commands', 'wrong type', options(option('a', 4, { choices: choices(1) }))],
  ])('%s: %s', async (kind, reason, body) => {
    const response = await SENDERS[kind](await setUp(), body);
    expect(response).toMatchObject({ status: 400, code: 50035 });
    expect(JSON.stringify(response.body.errors)).toContain(reason);
  });
});
