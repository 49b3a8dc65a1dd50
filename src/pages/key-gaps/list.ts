import { validate } from '../../intake/validate.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { type FoundGaps, findKeyGaps, type GapPage, pageOfGaps } from '../../services/keys/key-gaps.ts';
import { cursorAt, cursorNumber } from '../../services/paging.ts';
import { Name, Reference } from '../../services/schemas/common.ts';
import { PAGE_ROWS, pageLinksOf } from '../common/paging.ts';
import type { SentForm } from '../common/parts/form.tsx';
import type { PageLinks } from '../common/parts/sections.tsx';
import { valuesFor } from './choices.ts';

export interface GapList extends GapPage {
  skipped: number;
  onOtherPages: [name: string, value: string][];
  links: PageLinks;
}

export async function listGaps(c: RequestContext, source: string, { values, refusal }: SentForm): Promise<GapList> {
  // The list stays on one key while it is worked through, unless someone's change has to be seen.
  const found = await gapsIn(c, source, refusal?.status === 409 ? null : values.get('based_on'));
  const cursor = values.get('turn_to') ?? values.get('cursor') ?? c.req.query('cursor');
  const asked = cursorNumber({ limit: PAGE_ROWS, cursor }) ?? 0;
  const skipped = asked < found.gaps.length ? asked : 0;
  const page = await pageOfGaps(contextOf(c), found, { limit: PAGE_ROWS, cursor: cursorAt(skipped) });
  const onOtherPages = valuesFor(found.gaps.toSpliced(skipped, PAGE_ROWS), values);
  return { ...page, skipped, onOtherPages, links: pageLinksOf(c, page) };
}

export function gapsIn(c: RequestContext, source: string, basedOn: string | null): Promise<FoundGaps> {
  const [kind, text] = source.split('/');
  const name = validate(Name, text, 'choice of runs');
  const choice = kind === 'version' ? { version: name } : { runs: [name] };
  const key = validate(Reference, basedOn ?? 'current', 'key');
  return findKeyGaps(contextOf(c), { ...choice, key, config: 'current', unstated: true });
}
