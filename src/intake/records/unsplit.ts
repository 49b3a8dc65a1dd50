import type { KeyRecord, RunRecord, Stated } from '../../engine/records.ts';
import { LIST_SEPARATOR, type Setup } from '../../engine/setup.ts';
import type { Problems } from '../../refusal.ts';

const MESSAGE =
  "its values are those of the key, which holds them joined as one value. In the key, give each an entry of its own or, if that is one value, list it in the config's allowed_values.";

/**
 * A key's `["x|z"]` may be a cell that was put in a list unsplit. A real value can hold the separator too, so it is in
 * doubt only once a run states its very pieces.
 */
export function unsplitChecker(setup: Setup, problems: Problems): (record: RunRecord, answer: KeyRecord) => void {
  const separator = setup.config.input?.key?.list_separator ?? LIST_SEPARATOR;
  const freeSets = setup.outputs.filter(({ type, allowed }) => type === 'set' && !allowed);
  return (record, answer) => {
    for (let i = 0; i < freeSets.length; i++) {
      const { index, field } = freeSets[i]!;
      const slots = answer.slots[index]!;
      const only = slots.length === 1 && slots[0];
      if (typeof only === 'string' && only.includes(separator) && statesPieces(record.values[index]!, only, separator))
        problems.add({ code: 'ambiguous_list', message: MESSAGE, record: record.id, field });
    }
  };
}

function statesPieces(values: readonly Stated[], joined: string, separator: string): boolean {
  const isStated = (text: string): boolean => values.some(({ value }) => value === text.trim());
  return !isStated(joined) && joined.split(separator).every(isStated);
}
