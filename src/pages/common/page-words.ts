import { QUESTION_PATHS, questionAt } from '../config-form/questions/all.ts';
import type { FormQuestion } from '../config-form/questions/question.ts';

// A message is written for the API, where a setting has its name in the config. On a page it has a question's label.

export const SETTING_NAME = /\b[a-z]+(?:[._]\w+)+|(?<=under |set )(?:equivalents|delimiter)\b/g;
const SET_TO_VALUE = /\b([Ss]et) (?:the output's )?([\w.]+) to (?:true|100|"unlabelled")/g;
const QUOTED = /("(?:[^"\\]|\\.)*")/;

/** These have no question of their own to take a label from, or ask for something that only a program can send. */
const PHRASES: [inApi: string | RegExp, onPage: string][] = [
  [' in the config', ''],
  ['routing.map', 'the routes in Settings'],
  ['thresholds.auto_publish', '“Least confidence” (in Settings)'],
  ['key=current', 'the current key'],
  ['config=current', 'the current settings'],
  ['dry_run=true', 'a dry run'],
  ['only_keyed=true, --only-keyed or ', ''],
  ['with ?reason= saying why', 'with a reason'],
  ['Post its answer key to /keys', 'Upload one on its Key tab'],
  [/ Or ask with the config that read it: config=\w+\./g, ''],
];

export function inPageWords(message: string): string {
  return outsideQuotes(withTicks(message), (text) => {
    const rephrased = PHRASES.reduce((soFar, [inApi, onPage]) => soFar.replaceAll(inApi, onPage), text);
    return rephrased.replace(SETTING_NAME, (name, place) => labelOf(name) ?? inJson(name, rephrased.slice(0, place)));
  });
}

/** A setting that has only one value worth giving is a box on the form, and nobody can "set" a box to 100. */
export function withTicks(message: string): string {
  return message.replace(SET_TO_VALUE, (whole, verb, name) => {
    const isBox = questionsFor(name).some(({ control }) => control.look === 'tick');
    return isBox ? `${verb === 'Set' ? 'Tick' : 'tick'} ${name}` : whole;
  });
}

/** What stands in quotes is the user's own text, which may happen to look like a setting's name. */
export function outsideQuotes(message: string, change: (text: string) => string): string {
  return message
    .split(QUOTED)
    .map((part, i) => (i % 2 === 0 ? change(part) : part))
    .join('');
}

/** A rare setting has no question, so someone who is told to set it needs to know where. */
function inJson(name: string, before: string): string {
  return /\bset $/i.test(before) ? `${name} (in Settings, under “Every setting, as JSON”)` : name;
}

function labelOf(name: string): string | undefined {
  const [label, ...others] = questionsFor(name).map((question) => question.label);
  // The same question is asked "…, in the key" and "…, in the run", and a bare name does not say which is meant.
  return label && `“${others.length > 0 ? label.replace(/, in the (key|run)$/, '') : label}” (in Settings)`;
}

function questionsFor(name: string): FormQuestion[] {
  const wanted = `.${name.replace(/^outputs\..+\./, '')}`;
  return QUESTION_PATHS.flatMap((path) => {
    const question = questionAt(path.replaceAll('#', '0'))!;
    return `.${path}`.endsWith(wanted) || `.${question.setting}` === wanted ? question : [];
  });
}
