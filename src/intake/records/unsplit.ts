import type { KeyRecord, RunRecord } from '../../engine/records.ts';
import { LIST_SEPARATOR, type Rules } from '../../engine/rules.ts';
import type { Problems } from '../../refusal.ts';

const MESSAGE =
  "its values are those of the key, which holds them joined as one value. In the key, give each an entry of its own or, if that is one value, list it in the config's allowed_values.";

/**
 * A key's `["x|z"]` may be a cell that was put in a list unsplit. A real value can hold the separator too, so it is in
 * doubt only once a run states its very pieces.
 */
export function checkUnsplit(rules: Rules, record: RunRecord, answer: KeyRecord, problems: Problems): void {
  const separator = rules.config.input?.key?.list_separator ?? LIST_SEPARATOR;
  for (const { type, index, field, allowed } of rules.outputs) {
    const slots = answer.slots[index]!;
    const only = slots[0];
    if (type !== 'set' || allowed || slots.length > 1 || typeof only !== 'string' || !only.includes(separator))
      continue;
    const isStated = (text: string): boolean => record.values[index]!.some(({ value }) => value === text.trim());
    if (!isStated(only) && only.split(separator).every(isStated))
      problems.add({ code: 'ambiguous_list', message: MESSAGE, record: record.id, field });
  }
}
