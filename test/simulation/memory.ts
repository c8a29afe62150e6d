import { plainKey } from './words.ts';

/** By question: `key` asks whether an entry is valid, and `key=other` whether two are the same. */
export type Settled = Map<string, boolean>;

/** The model's own record of what one server has settled, learnt from what its players did. */
export class Memory {
  readonly #topics = new Map<string, Settled>();
  isOn = true;

  /** One line for each precedent, sorted. */
  get lines() {
    return [...this.#topics]
      .flatMap(([topic, settled]) => [...settled].map(([question, yes]) => `${topic} ${question} ${yes}`))
      .sort();
  }

  recall(topic: string, keys: string[]) {
    return this.isOn ? this.#topics.get(topic)?.get(nameOf(keys)) : undefined;
  }

  /** Without an answer, the precedent is taken back. */
  learn(topic: string, keys: string[], yes?: boolean) {
    if (!this.isOn) return;
    const settled: Settled = this.#topics.get(topic) ?? new Map();
    this.#topics.set(topic, settled);
    if (yes === undefined) settled.delete(nameOf(keys));
    else settled.set(nameOf(keys), yes);
  }

  remove(isMeant: (key: string) => boolean) {
    for (const settled of this.#topics.values())
      for (const question of settled.keys()) if (question.split('=').some(isMeant)) settled.delete(question);
  }
}

export function topicOf(language: string, category: string, letter: string) {
  return `${language}/${plainKey(category)}/${letter}`;
}

export function nameOf(keys: string[]) {
  return keys.toSorted().join('=');
}
