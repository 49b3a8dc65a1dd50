import { QUESTION_PATHS, questionAt } from '../config-form/questions/all.ts';

// A message is written for the API, where a setting has its name in the config. On a page it has a question's label.

/**
 * A setting's name has a dot or an underscore. Quoted text is the user's own, and is matched so that it is left alone.
 */
export const NAME_OR_QUOTE = /"(?:[^"\\]|\\.)*"|\b[a-z]+(?:[._]\w+)+|(?<=under |set )(?:equivalents|delimiter)\b/g;

/** These have no question of their own to take a label from. */
const PHRASES = new Map([
  ['routing.map', 'the routes in Settings'],
  ['key=current', 'the current key'],
  ['config=current', 'the current settings'],
  ['dry_run=true', 'a dry run'],
  ['only_keyed=true, --only-keyed or ', ''],
  [' in the config', ''],
]);

const PHRASE_OR_NAME = new RegExp(`${[...PHRASES.keys()].join('|')}|${NAME_OR_QUOTE.source}`, 'g');

export function inPageWords(message: string): string {
  return message.replace(PHRASE_OR_NAME, (found) => PHRASES.get(found) ?? labelOf(found) ?? found);
}

function labelOf(name: string): string | undefined {
  const wanted = `.${name.replace(/^outputs\..+\./, '')}`;
  const [label, ...others] = QUESTION_PATHS.flatMap((path) => {
    const { label, setting } = questionAt(path.replaceAll('#', '0'))!;
    return `.${path}`.endsWith(wanted) || `.${setting}` === wanted ? label : [];
  });
  // The same question is asked "…, in the key" and "…, in the run", and a bare name does not say which is meant.
  return label && `“${others.length > 0 ? label.replace(/, in the (key|run)$/, '') : label}” (in Settings)`;
}
