import type { FindingCode } from './codes.ts';
import {
  accepts,
  describeSlot,
  inSlots,
  isAsExpected,
  isFilled,
  type KeyRecord,
  type RunRecord,
  type Slot,
  type Stated,
} from './records.ts';
import type { Fault } from './schemas/report.ts';
import type { Output, Setup } from './setup.ts';

const WRONG: FindingCode[] = ['SP-WRONG'];
const MISSING: FindingCode[] = ['SP-MISSING'];
const MISSING_REJECTED: FindingCode[] = ['SP-MISSING-REJECTED'];

/** Worked out when asked for: kept on every record, they would be most of a badly wrong run's memory. */
export function faultsOf({ outputs }: Setup, values: RunRecord['values'], slots: KeyRecord['slots']): Fault[] {
  const faults: Fault[] = [];
  for (let i = 0; i < outputs.length; i++)
    if (!outputs[i]!.isRoute) addFaults(outputs[i]!, values[i]!, slots[i]!, faults);
  return faults;
}

/** A label whose key declines has no slot. */
function addFaults(output: Output, values: readonly Stated[], slots: readonly Slot[], faults: Fault[]): void {
  if (output.type !== 'set') {
    const fault = labelFault(output, values[0], slots[0] as string | undefined);
    if (fault) faults.push(fault);
    return;
  }
  if (isAsExpected(values, slots)) return;
  for (const stated of values)
    if (stated.applied && !inSlots(slots, stated.value)) faults.push(wrong(output, stated, WRONG, null));
  for (const slot of slots) if (!isFilled(slot, values)) faults.push(unfilled(output, slot, values));
}

/** Steps from the key's label to the run's: positive when the run's is higher, undefined when it is no label. */
export function stepsOff(output: Output, stated: string, expected: string): number | undefined {
  const rank = output.labels.get(stated);
  return rank === undefined ? undefined : rank - output.labels.get(expected)!;
}

function labelFault(output: Output, stated: Stated | undefined, expected: string | undefined): Fault | undefined {
  if (expected === undefined) {
    if (!stated) return missing(output, '(declined)', MISSING, undefined);
    return stated.applied ? wrong(output, stated, ['SP-SHOULD-DECLINE'], null) : undefined;
  }
  if (stated?.declined) return missing(output, expected, ['SP-DECLINED'], undefined);
  if (!stated?.applied) return unfilled(output, expected, stated ? [stated] : []);
  if (stated.value === expected) return undefined;
  const distance = Math.abs(stepsOff(output, stated.value, expected) ?? Number.POSITIVE_INFINITY);
  return wrong(output, stated, distance <= output.nearMissSteps ? ['SP-NEAR-MISS'] : WRONG, expected);
}

function wrong(output: Output, { value, confidence }: Stated, types: FindingCode[], expected: string | null): Fault {
  const invalid = output.allowed !== null && !output.allowed.has(value);
  return {
    output: output.name,
    kind: 'wrong',
    value,
    expected,
    confidence,
    set_aside: false,
    types: invalid ? ['SP-INVALID', ...types] : types,
  };
}

function unfilled(output: Output, slot: Slot, values: readonly Stated[]): Fault {
  let setAside: Stated | undefined;
  for (const stated of values)
    if (accepts(slot, stated.value) && (!setAside || (stated.confidence ?? -1) > (setAside.confidence ?? -1)))
      setAside = stated;
  return missing(output, describeSlot(slot), setAside ? MISSING_REJECTED : MISSING, setAside);
}

function missing(output: Output, value: string, types: FindingCode[], setAside: Stated | undefined): Fault {
  return {
    output: output.name,
    kind: 'missing',
    value,
    expected: null,
    confidence: setAside?.confidence ?? null,
    set_aside: setAside !== undefined,
    types,
  };
}
