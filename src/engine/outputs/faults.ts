import type { FindingCode } from '../codes.ts';
import { accepts, describeSlot, type Slot, type Stated } from '../records.ts';
import type { Fault } from '../schemas/report.ts';
import type { Output } from './output.ts';

export function wrongValue(output: Output, stated: Stated, types: FindingCode[], expected: string | null): Fault {
  const { value, confidence } = stated;
  return { output: output.name, kind: 'wrong', value, expected, confidence, set_aside: false, types };
}

export function missingValue(output: Output, value: string, type: FindingCode, setAside?: Stated): Fault {
  return {
    output: output.name,
    kind: 'missing',
    value,
    expected: null,
    confidence: setAside?.confidence ?? null,
    set_aside: setAside !== undefined,
    types: [type],
  };
}

/** If the run found a value for the slot and set it aside, the fault names the most confident such value. */
export function unfilledSlot(output: Output, slot: Slot, values: readonly Stated[]): Fault {
  const [setAside] = values
    .filter(({ value }) => accepts(slot, value))
    .sort((a, b) => (b.confidence ?? -1) - (a.confidence ?? -1));
  return setAsideOrMissing(output, describeSlot(slot), setAside);
}

export function setAsideOrMissing(output: Output, value: string, setAside: Stated | undefined): Fault {
  return missingValue(output, value, setAside ? 'SP-MISSING-REJECTED' : 'SP-MISSING', setAside);
}
