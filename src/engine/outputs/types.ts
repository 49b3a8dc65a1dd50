import * as z from 'zod/mini';
import { LABEL, LabelSettings } from './label.ts';
import { ORDINAL, OrdinalSettings } from './ordinal.ts';
import type { Output, OutputType } from './output.ts';
import { SET, SetSettings } from './set.ts';

export const OutputConfig = z.discriminatedUnion('type', [SetSettings, LabelSettings, OrdinalSettings]);
export type OutputConfig = z.infer<typeof OutputConfig>;

export const OUTPUT_TYPES: { [Settings in OutputConfig as Settings['type']]: OutputType<Settings> } = {
  set: SET,
  label: LABEL,
  ordinal: ORDINAL,
};

export const TYPE_NAMES = Object.keys(OUTPUT_TYPES) as [Output['type'], ...Output['type'][]];

export function typeOf({ type }: Pick<Output, 'type'>): OutputType<OutputConfig> {
  return OUTPUT_TYPES[type];
}
