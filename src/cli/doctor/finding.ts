import { StartFailure } from '../../store/failure.ts';

/** A fault must be fixed, while the bot runs despite a note. The text of either says what to do. */
export interface Finding {
  verdict: 'ok' | 'note' | 'fault' | 'skipped';
  topic: string;
  text: string;
}

const finding =
  (verdict: Finding['verdict']) =>
  (topic: string, text: string): Finding => ({ verdict, topic, text });

export const ok = finding('ok');
export const note = finding('note');
export const fault = finding('fault');
export const skipped = finding('skipped');

/** Turns a StartFailure into a fault with the same message. */
export async function orFault(topic: string, check: () => Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof StartFailure)) throw error;
    return [fault(topic, error.message)];
  }
}
