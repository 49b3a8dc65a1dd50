import { digest } from '../../engine/canonical.ts';
import type { Judged } from '../../engine/judgment.ts';
import { NONE } from '../../engine/records.ts';
import { buildReport, type Provenance } from '../../engine/report/report.ts';
import { groupLabellers, type Labeller } from '../../engine/report/slices.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Report } from '../../engine/schemas/report.ts';
import type { Setup } from '../../engine/setup.ts';
import { overlap } from '../../intake/fields.ts';
import { splitId } from '../../spelling/ids.ts';

/** People outside the team may see no input, so this leaves out any group, trap or id that is also one. */
export function reportWithoutInputs(
  setup: Setup,
  whole: readonly Judged[],
  provenance: Provenance,
  inputFields: readonly string[],
): { report: Report; judgments: readonly Judged[] } {
  const isInput = (field: string | undefined, labeller: Labeller): boolean =>
    field !== undefined && (inputFields.some((input) => overlap(input, field)) || repeatsInput(whole, labeller));
  const hidesTraps = isInput(setup.config.trap_field, ({ answer }) => answer.traps);
  const idFields = setup.idFields.key;
  const hidesIds = idFields.some((field, i) =>
    isInput(field, ({ record }) => [splitId(record.id, idFields.length)[i]!]),
  );

  const untrapped = hidesTraps ? whole.map(withoutTraps) : whole;
  const judgments = hidesIds ? untrapped.map(numbered) : untrapped;
  const report = buildReport(setup, judgments, {
    ...provenance,
    keyConflicts: provenance.keyConflicts?.map(withoutIds),
  });
  const labellers = groupLabellers(setup);
  for (const { name, field } of [...setup.keyGroups, ...setup.runGroups])
    if (isInput(field, labellers.get(name)!)) delete report.groups[name];
  return { report: hidesTraps ? { ...report, traps: [] } : report, judgments };
}

/** A run may carry an input under another name, such as `vars.subject`, so the names alone cannot tell. */
function repeatsInput(judgments: readonly Judged[], labeller: Labeller): boolean {
  const labelled = judgments.filter((judged) => labeller(judged).length > 0);
  const isCopy = (judged: Judged): boolean =>
    labeller(judged).some((label) => judged.answer.inputs.includes(digest(label)));
  // A label that was split at a separator no longer equals its input, so most of the records will do.
  return labelled.filter(isCopy).length * 2 > labelled.length;
}

function withoutTraps(judged: Judged): Judged {
  return { ...judged, answer: { ...judged.answer, traps: NONE } };
}

/** Lists are sorted by id, so the numbers get leading zeros to keep that order. */
function numbered(judged: Judged, position: number, all: readonly Judged[]): Judged {
  const id = `record ${String(position + 1).padStart(String(all.length).length, '0')}`;
  return { ...judged, record: { ...judged.record, id }, answer: { ...judged.answer, id } };
}

/** The stored message names records and tells the team what to do, so outsiders get a plainer one. */
function withoutIds({ code }: Message): Message {
  return { code, message: 'This run disagrees with the frozen key, so do not rely on its figures.' };
}
