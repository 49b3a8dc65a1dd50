import { Refusal } from '../../refusal.ts';
import { outsideQuotes, SETTING_NAME, withTicks } from '../common/page-words.ts';
import type { Answers } from './answers.ts';
import { isGraded, nameOf } from './config.ts';
import { typesThatAsk } from './output-types.ts';
import { QUESTION_PATHS, questionAt } from './questions/all.ts';
import { answerAt } from './reading.ts';

// A refusal names a setting as the config spells it. Someone at a form needs the question that asks for it.

interface Explained {
  refusal: Refusal;
  /** These lead to the questions whose answers could put the refusal right. */
  paths: string[];
}

export function pointToQuestions(refusal: Refusal, answers: Answers): Explained {
  const questions = QUESTION_PATHS.flatMap((path) => placesOf(path, answers))
    .filter((path) => applies(path, answers))
    .map((path) => ({
      path,
      setting: `.${settingAt(path, answers)}`,
    }));
  const paths = new Set(questions.flatMap(({ path }) => (questionAt(path)!.fixes === refusal.code ? path : [])));
  const labelOf = (name: string): string => {
    const meant = questions.filter(({ setting }) => setting.endsWith(`.${name}`));
    for (const { path } of meant) paths.add(path);
    return meant[0] ? `“${questionAt(meant[0].path)!.label}”` : name;
  };
  const plain = outsideQuotes(withTicks(refusal.message), (text) => text.replace(SETTING_NAME, labelOf));
  return { refusal: new Refusal(refusal.status, refusal.code, plain, refusal.problems), paths: [...paths] };
}

/** A question about an item of a list, such as an output, is asked once for each item. */
function placesOf(path: string, answers: Answers): string[] {
  const [list] = path.split('.#');
  if (list === path) return [path];
  const items = (answerAt(answers, list!) ?? []) as unknown[];
  return [...items.keys()]
    .filter((place) => list !== 'outputs' || isGraded(answers.outputs[place]!))
    .flatMap((place) => placesOf(path.replace('#', String(place)), answers));
}

/** Some questions about an output, or about a field of its rows, are asked only of certain types. */
function applies(path: string, answers: Answers): boolean {
  const [, owner, question = ''] = /^(outputs.*\.\d+)\.(\D+)$/.exec(path) ?? [];
  const types = typesThatAsk(question);
  return types.length === 0 || types.some((type) => type === answerAt(answers, `${owner}.type`));
}

function settingAt(path: string, answers: Answers): string {
  const { setting } = questionAt(path)!;
  const [list, place, ...rest] = path.split('.');
  if (list === 'ids') return `input.${place}.${setting}`;
  if (list !== 'outputs') return setting ?? path;
  const output = answers.outputs[Number(place)]!;
  const name = nameOf(output, answers);
  const [first, part, last] = rest;
  if (first === 'gate') return `thresholds.auto_publish.${name}`;
  if (first === 'equivalents') return `equivalents.${name}`;
  if (first === 'parts') return `outputs.${name}.fields.${output.parts![Number(part)]!.name}.${last}`;
  return `outputs.${name}.${setting ?? rest.join('.')}`;
}
