import { compareText } from '../../../engine/records.ts';
import type { Message } from '../../../engine/schemas/figures.ts';
import { plural } from '../../../engine/words.ts';
import type { Html } from '../render.ts';
import { Terms } from './sections.tsx';
import { Messages } from './text.tsx';

interface FileSummary {
  records: number;
  routes: Record<string, number>;
  outputs: Record<string, { records: number; values: number }>;
  notes: Message[];
  warnings: Message[];
  kept_fields?: string[];
}

export function WhatWasRead({ reading }: { reading: FileSummary }): Html {
  const { records, routes, outputs, notes, warnings, kept_fields: kept } = reading;
  const counts = Object.entries(routes)
    .sort(([a], [b]) => compareText(a, b))
    .map(([route, count]) => `${count} ${route}`);
  return (
    <>
      <Terms
        of={[
          { label: 'Records', meaning: `${records} were read` },
          ...(counts.length > 0 ? [{ label: 'Routes', meaning: counts.join(', ') }] : []),
          ...Object.entries(outputs).map(([label, output]) => ({
            label,
            meaning: `${plural(output.values, 'value')} in ${plural(output.records, 'record')}`,
          })),
          ...(kept ? [{ label: 'Other fields kept', meaning: describeKept(kept) }] : []),
        ]}
      />
      <Messages tone="warn" title="Check this" of={warnings} />
      <Messages tone="plain" title="What was tidied" of={notes} />
    </>
  );
}

function describeKept(fields: string[]): string {
  return fields.length === 0 ? 'none' : `these are stored with each record: ${fields.join(', ')}`;
}
