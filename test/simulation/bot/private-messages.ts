import { InteractionResponseType } from 'discord.js';
import type { Person } from '../../../src/demo/stand-in/index.ts';
import { LANGUAGES, wordsIn } from '../../../src/locales/index.ts';
import { type Coverage, ensure } from '../findings.ts';
import type { Visit } from './visit.ts';

const HANDED_BACK = LANGUAGES.map((language) => wordsIn(language).sheet.handedBack);

/**
 * Watches the private messages that the bot sends and removes of its own accord. Each request is judged by how
 * things stood when the bot made it, since a person may do anything while it is on its way.
 */
export class PrivateMessageWatch {
  readonly #coverage: Coverage;
  readonly #places: () => { id: string }[];
  readonly #people = new Map<string, Person>();
  /** By user id: the last thing that they did. Whoever does something else has closed their form. */
  readonly #latest = new Map<string, Visit>();
  /** By URL of a removal: the messages that had to stay when it was first made, each with its reason. */
  readonly #toStay = new Map<string, Map<string, string>>();
  /** The same for boards, by id. */
  readonly #boardsToStay = new Map<string, (string | undefined)[]>();

  constructor(coverage: Coverage, places: () => { id: string }[]) {
    this.#coverage = coverage;
    this.#places = places;
  }

  get dms() {
    return [...this.#people.values()].flatMap(({ dms }) => dms);
  }

  follow(person: Person) {
    this.#people.set(person.id, person);
  }

  sent(visit: Visit) {
    this.#latest.set(visit.userId, visit);
  }

  offeringPanel({ userId }: Visit) {
    this.#coverage.count('private:panel');
    ensure(!this.#formOpener(userId), 'open form', () => `${userId} is sent a panel`);
    if ([...this.#people.keys()].some((id) => this.#formOpener(id)))
      this.#coverage.count('private:panelBesideOpenForm');
  }

  /** `isAdmitted` says that the visit sent a late sheet which has been admitted, so that its text is not lost. */
  removing(url: string, { userId }: Visit, isAdmitted: boolean) {
    if (this.#toStay.has(url)) return;
    const messages = this.messagesOf(userId);
    const kept = isAdmitted
      ? []
      : messages.filter(({ text }) => HANDED_BACK.some((words) => text.includes(words)));
    const toStay = new Map(kept.map(({ id }) => [id, 'handed-back text']));
    const source = this.#formOpener(userId)?.packet.message?.id;
    if (source) toStay.set(source, 'the source of an open form');
    this.#toStay.set(url, toStay);
    this.#coverage.count('private:removal');
    if (kept.length > 0) this.#coverage.count('private:removalBesideHandedBack');
  }

  /** `before` is what the person had just before Discord got the request. */
  removed(url: string, { userId }: Visit, before: { id: string }[]) {
    const left = this.messagesOf(userId).map(({ id }) => id);
    for (const { id } of before.filter((each) => !left.includes(each.id))) {
      const reason = this.#toStay.get(url)?.get(id);
      ensure(!reason, 'private messages', () => `${id} was removed, though it is ${reason}`);
    }
  }

  /** A board has to stay while a form from it is open that could still count, if only as a late one. */
  removingBoard(url: string, canCount: (form: URLSearchParams, userId: string) => boolean) {
    if (this.#boardsToStay.has(url)) return;
    const writers = [...this.#people.values()].filter(({ form, id }) =>
      canCount(new URLSearchParams(form?.customId), id),
    );
    this.#boardsToStay.set(
      url,
      writers.map(({ id }) => this.#formOpener(id)?.packet.message?.id),
    );
  }

  removedBoards(url: string, ids: string[]) {
    for (const id of ids)
      ensure(!this.#boardsToStay.get(url)?.includes(id), 'open form', () => `its board ${id} was removed`);
  }

  /** Whether the bot was at fault is judged when it removes a message. */
  giveUpForm(userId: string) {
    this.#coverage.count('limit:orphanedForm');
    this.#people.get(userId)?.dismissForm();
  }

  /** For when a round is over: counts each private message that is still there as the source of a form. */
  countSpared() {
    for (const userId of this.#people.keys()) {
      const source = this.#formOpener(userId)?.packet.message?.id;
      if (this.messagesOf(userId).some(({ id }) => id === source))
        this.#coverage.count('private:sourceSpared');
    }
  }

  messagesOf(userId: string) {
    const person = this.#people.get(userId);
    return this.#places()
      .flatMap((place) => person?.messagesIn(place) ?? [])
      .filter(({ ephemeral }) => ephemeral);
  }

  /** After a fault, the bot may not know that its form was shown. */
  #formOpener(userId: string) {
    const visit = this.#latest.get(userId);
    const isForm = visit?.answer.startsWith(`{"type":${InteractionResponseType.Modal},`);
    return isForm && !visit.disturbed && this.#people.get(userId)?.form ? visit : undefined;
  }
}
