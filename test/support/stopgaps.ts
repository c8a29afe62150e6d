import type { Person, StandIn } from '../../src/demo/stand-in/index.ts';
import { wordsIn } from '../../src/locales/index.ts';

/**
 * Has a person wait for the real answer where a busy machine brings the stopgap first, since only that one
 * says that the action is saved. A form cannot follow a stopgap, so they press again, as it tells them to.
 */
export function awaitRealAnswers(person: Person, discord: StandIn) {
  const { slow } = wordsIn('en').refusal;
  for (const method of ['command', 'press', 'submit'] as const) {
    const act = person[method].bind(person);
    person[method] = async (...input) => {
      const answer = await act(...input);
      if (!answer.text.includes(slow)) return answer;
      if (input[0] === 'Write') return person.press('Write');
      const current = () => person.messages.concat(person.dms).find(({ id }) => id === answer.message?.id);
      await discord.until(() => current() !== answer.message);
      return { ...answer, message: current(), text: current()?.text ?? '' };
    };
  }
  return person;
}
