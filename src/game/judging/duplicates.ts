import type { Style } from '../known-answers.ts';
import type { Spelling } from '../language.ts';
import type { Line, Verdict } from '../state.ts';
import { otherFormsOf } from '../text/forms.ts';
import { hashOfKey } from '../text/hash.ts';
import { aliasesOf, entryAliasesOf, entryKeyOf, keyOf } from '../text/key.ts';
import { nameAndRemark, namesIn, surnamesIn } from '../text/names.ts';
import { kindAndName } from '../text/wording.ts';
import { isValid, unite } from './verdict.ts';

export interface Written {
  line: Line;
  /** How each of its writers spelt it. */
  spellings: string[];
  /** The thing that it names or misspells, if the list can tell. */
  thing: string | undefined;
}

/** What a line is compared by. The keys are hashed, since a hidden line keeps nothing else. */
interface Traits {
  thing: string | undefined;
  /** Two lines that both have one of these, but not the same, are different answers. */
  distinctions: (string | undefined)[];
  aliases: Set<string>;
  /** These make it the same as a line that has one of them as an alias: its plural, or a person's surname. */
  forms: string[];
}

/** Puts the valid lines that are the same answer into one group. */
export function withDuplicates(
  suggested: Verdict,
  written: readonly Written[],
  style: Style,
  spelling: Spelling,
): Verdict {
  const valid = written.flatMap((each, id) => (isValid(suggested, id) ? { id, each } : []));
  if (valid.length < 2) return suggested;
  const lines = valid.map(({ id, each }) => ({ id, ...traitsOf(each, style, spelling) }));
  let verdict = suggested;
  const groupOf = (id: number): Traits[] => lines.filter((line) => verdict[line.id] === verdict[id]);
  // What the list says goes first, so that a likeness in spelling cannot take a line away from its thing.
  for (const areSame of [areOneThing, areSpeltAlike]) {
    for (const [at, line] of lines.entries()) {
      for (const other of lines.slice(0, at).filter((each) => areSame(line, each))) {
        // "Victoria" may be either, but it must not make Lake Victoria the same as Mount Victoria.
        if (groupOf(line.id).some((a) => groupOf(other.id).some((b) => areDistinct(a, b)))) continue;
        verdict = unite(verdict, other.id, line.id);
      }
    }
  }
  return verdict;
}

function traitsOf({ line, spellings, thing }: Written, style: Style, spelling: Spelling): Traits {
  if (line.erased)
    return { thing: undefined, distinctions: [], aliases: new Set(line.erased.aliases), forms: [] };
  const names = spellings.flatMap((text) => namesIn(text, style, spelling));
  const keys = [
    ...names.flatMap((name) => entryAliasesOf(name, spelling)),
    // A keyboard may lack a language's own letters, so that Wrocław is typed as Wroclaw.
    entryKeyOf(line.text, { ownLetters: [], spellsOutUmlauts: false }),
  ];
  const { name, remark } = nameAndRemark(line.text, style);
  const surnames = surnamesIn(line.text, style);
  const kind = kindAndName(name, spelling)?.kind;
  return {
    thing,
    distinctions: [
      line.hint?.kind === 'known' ? thing : undefined,
      // "г." and "город" are the same kind.
      kind && keyOf(kind).charAt(0),
      remark && keyOf(remark),
    ],
    aliases: new Set(keys.map(hashOfKey)),
    forms: [
      ...otherFormsOf([...new Set(keys)], style, spelling),
      ...surnames.flatMap((surname) => aliasesOf(surname, spelling)),
    ].map(hashOfKey),
  };
}

function areOneThing(a: Traits, b: Traits): boolean {
  return a.thing !== undefined && a.thing === b.thing;
}

function areSpeltAlike(a: Traits, b: Traits): boolean {
  return (
    [...a.aliases, ...a.forms].some((key) => b.aliases.has(key)) || b.forms.some((key) => a.aliases.has(key))
  );
}

function areDistinct(a: Traits, b: Traits): boolean {
  return a.distinctions.some((own, at) => {
    const other = b.distinctions[at];
    return own !== undefined && other !== undefined && own !== other;
  });
}
