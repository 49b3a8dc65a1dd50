import { answerTo } from '../../engine/pairing.ts';
import type { Key } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { isSameInstant } from '../../spelling/instants.ts';
import { sourceOf } from '../cells/column.ts';
import type { ReadKey } from '../read-key.ts';
import { type FrozenInputs, isRespelled, mayBeRespelled, type PlainInput, plainInput } from './inputs.ts';

/**
 * A sheet that is saved again may spell its times another way, which changes no input. Each such input is put back as it
 * was frozen, so its record keeps its fingerprint and its rulings, and earlier runs can still be compared on it.
 */
export async function withFrozenTimes(
  setup: Setup,
  read: ReadKey,
  frozenKey: Key,
  load: FrozenInputs,
): Promise<ReadKey> {
  const plain = (input: unknown): PlainInput => plainInput(input, sourceOf(setup, 'key'));
  const doubtful = read.key.filter(({ id, inputs: digests }, i) => {
    const frozen = answerTo(frozenKey, id);
    return frozen?.inputs.some(
      (digest, at) => digest !== digests[at] && mayBeRespelled(plain(read.inputs[i]![at]), isSameInstant),
    );
  });
  if (doubtful.length === 0) return read;
  const frozenInputs = await load(doubtful.map(({ id }) => id));
  const restored = read.key.map((record, i) => {
    const sent = read.inputs[i]!;
    const frozen = frozenInputs.get(record.id);
    const isSame = sent.map(
      (input, at) => frozen?.[at] !== undefined && isRespelled(plain(input), plain(frozen[at]), isSameInstant),
    );
    const digests = record.inputs.map((digest, at) =>
      isSame[at] ? answerTo(frozenKey, record.id)!.inputs[at]! : digest,
    );
    return {
      record: { ...record, inputs: digests },
      inputs: sent.map((input, at) => (isSame[at] ? frozen![at] : input)),
    };
  });
  return { ...read, key: restored.map(({ record }) => record), inputs: restored.map(({ inputs }) => inputs) };
}
