import type { Child } from 'hono/jsx';
import { compareText } from '../../../engine/records.ts';
import { doubtsHeadline } from '../../../engine/report/usable.ts';
import type { Message } from '../../../engine/schemas/figures.ts';
import { plural } from '../../../engine/words.ts';
import { doubtsNotice } from '../../../views/sections.ts';
import type { Html } from '../render.ts';
import { Blocks } from './blocks.tsx';
import { Terms } from './sections.tsx';
import { Messages } from './text.tsx';

/** What a dry run read from a file. */
export interface FileSummary {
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

export function DryRun({ reading, children }: { reading: FileSummary; children?: Child }): Html {
  return (
    <div class="notice info" role="status">
      <strong>The file is fine. Nothing has been stored yet.</strong>
      <Blocks of={doubtsNotice(reading.warnings)} />
      <p>{children}</p>
      <WhatWasRead reading={{ ...reading, warnings: reading.warnings.filter((warning) => !doubtsHeadline(warning)) }} />
    </div>
  );
}

export function StoreOrTry({ children }: { children?: Child }): Html {
  return (
    <div class="actions">
      <button type="submit" class="primary">
        {children}
      </button>
      <button type="submit" name="dry_run" value="true">
        Try without storing
      </button>
    </div>
  );
}
