import { FINDINGS } from '../../engine/codes.ts';
import { RecordFilter } from '../../engine/schemas/record.ts';
import { quote } from '../../engine/words.ts';
import type { RequestContext } from '../../routes/env.ts';
import { MISTAKE_WORDS } from '../../views/words/figures.ts';
import { OUTCOME_LABELS } from '../../views/words/records.ts';
import { parseFields, queryOf } from '../common/fields.ts';

export function filterOf(c: RequestContext): RecordFilter {
  return parseFields(RecordFilter, queryOf(c));
}

const VALUE_IS = { applied: 'applied', wrong: 'wrongly applied', missing: 'missing' };

/** Each condition comes with the filter that is left without it, so that one click can remove it. */
export function conditionsOf(filter: RecordFilter): { text: string; without: RecordFilter }[] {
  const { q, outcome, mistake, not_in, type, failed_call, trap, group, output, value, value_is } = filter;
  const aValue = [value ? quote(value) : 'A value', output && `in ${output}`, value_is && `is ${VALUE_IS[value_is]}`];
  const conditions: [text: string | undefined, ...names: (keyof RecordFilter)[]][] = [
    [outcome && `Outcome: ${OUTCOME_LABELS[outcome]}`, 'outcome'],
    [
      mistake && MISTAKE_WORDS[mistake].label + (not_in ? ` that run ${not_in} does not have` : ''),
      'mistake',
      'not_in',
    ],
    [type && `${type}: ${FINDINGS[type].meaning}`, 'type'],
    [failed_call && (failed_call === 'true' ? 'The model call failed' : 'The model call did not fail'), 'failed_call'],
    [trap && `Trap: ${trap}`, 'trap'],
    [group?.replace(':', ': '), 'group'],
    [(value ?? output ?? value_is) && aValue.filter(Boolean).join(' '), 'output', 'value', 'value_is'],
    [q && `The id has ${quote(q)}`, 'q'],
  ];
  return conditions.flatMap(([text, ...names]) =>
    text ? { text, without: { ...filter, ...Object.fromEntries(names.map((name) => [name, undefined])) } } : [],
  );
}
