import { own, type Row } from '../../intake/fields.ts';
import type { Answers } from './answers.ts';
import { questionAt } from './questions/all.ts';

export function answerAt(answers: Answers, path: string): unknown {
  return path.split('.').reduce<unknown>(own, answers);
}

export function textsAt(answers: Answers, path: string): string[] {
  const { control, usual } = questionAt(path)!;
  return control.show(answerAt(answers, path) ?? usual);
}

/** A field that came back as it was shown changes nothing, so a label such as the number 3 does not turn into text. */
export function withSentAnswers(answers: Answers, form: URLSearchParams): Answers {
  const changed = structuredClone(answers);
  for (const path of new Set(form.keys())) {
    const question = questionAt(path);
    if (!question) continue;
    const sent = form.getAll(path).flatMap((text) => (text.trim() ? text.replaceAll('\r\n', '\n') : []));
    if (sent.join('\n') !== textsAt(answers, path).join('\n'))
      setAt(changed, path.split('.'), question.control.read(sent));
  }
  return changed;
}

/** A list is filled up to the place, so that it has no gaps. */
function setAt(holder: object, [step, ...rest]: string[], answer: unknown): void {
  if (Array.isArray(holder)) while (holder.length < Number(step)) holder.push(rest.length > 0 ? {} : undefined);
  const row = holder as Row;
  if (rest.length === 0) row[step!] = answer;
  else {
    row[step!] ??= /^\d/.test(rest[0]!) ? [] : {};
    setAt(row[step!] as object, rest, answer);
  }
}
