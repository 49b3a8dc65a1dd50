import { digest } from '../../engine/canonical.ts';
import type { FoundGap } from '../../engine/keys/key-gaps.ts';
import { quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import { badAnswer } from '../common/fields.ts';

// A person's choices and notes travel in the form, from one page of gaps to the next, until they are recorded.

/** A control's name says what it rules on, so a choice cannot slip to another gap when the list has changed. */
export function controlsOf({ id, output, value }: FoundGap): { choice: string; note: string } {
  const name = digest(JSON.stringify([id, output, value]));
  return { choice: `choice:${name}`, note: `note:${name}` };
}

export function valuesFor(gaps: readonly FoundGap[], values: URLSearchParams): [name: string, value: string][] {
  const given = new Map([...values].filter(([, value]) => value !== ''));
  if (given.size === 0) return [];
  const names = gaps.flatMap((gap) => Object.values(controlsOf(gap)));
  return names.flatMap((name) => (given.has(name) ? [[name, given.get(name)!]] : []));
}

export function countChoices(values: Iterable<[string, string]>): number {
  return [...values].filter(([name, value]) => name.startsWith('choice:') && value !== '').length;
}

export function rulingsChosen(gaps: readonly FoundGap[], sent: URLSearchParams): object[] {
  const values = new Map(sent);
  const chosen = gaps.flatMap((gap) => {
    const controls = controlsOf(gap);
    const [choice, note] = [values.get(controls.choice), values.get(controls.note)?.trim() || null];
    if (note && !choice)
      throw unclear(`The note ${quote(note)} on ${gap.id} has no choice beside it. Choose one, such as Not sure.`);
    return choice ? { gap, choice, note } : [];
  });
  // A gap leaves the list when someone rejects it, which is a conflict for anyone who chose otherwise.
  const notRejected = [...sent].filter(([, value]) => value !== 'reject');
  if (chosen.filter(({ choice }) => choice !== 'reject').length < countChoices(notRejected))
    throw new Refusal(
      409,
      'edit_conflict',
      'Nothing was recorded. Someone has ruled on some of these since you loaded them, and they are no longer listed. Your other choices are still here.',
    );
  if (countChoices(sent) === 0) throw unclear('Make a choice for at least one gap.');
  requireOneAnswerEach(chosen.filter(({ choice }) => choice === 'accept').map(({ gap }) => gap));
  return chosen.map(({ gap: { id, output, value, accept }, choice, note }) =>
    choice === 'accept' ? { id, output, ...accept, note } : { id, output, value, ruling: choice, note },
  );
}

/** Runs may give a record several answers, and the later of two that were accepted would replace the other unseen. */
function requireOneAnswerEach(accepted: FoundGap[]): void {
  const replacing = accepted.filter(({ accept }) => accept.ruling === 'set');
  for (const [first, second] of Map.groupBy(replacing, ({ id, output }) => JSON.stringify([id, output])).values())
    if (second)
      throw unclear(
        `You accepted two answers for ${second.output} of ${second.id}: ${quote(first!.value)} and ${quote(second.value)}. Keep one.`,
      );
}

function unclear(detail: string): Refusal {
  return badAnswer(`Nothing was recorded. ${detail}`);
}
