import * as z from 'zod';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { numeric } from '../../routes/parameters.ts';
import { currentKey } from '../../services/context.ts';
import { changesIn } from '../../services/keys/changes.ts';
import { describeKey, listKeys } from '../../services/keys/keys.ts';
import { findVersionNumbered } from '../../services/keys/versions.ts';
import { cursorNumber } from '../../services/paging.ts';
import type { KeyVersion } from '../../services/schemas/keys.ts';
import { shortFingerprint } from '../../views/words/numbers.ts';
import { parseFields, queryOf } from '../common/fields.ts';
import { view } from '../common/forms.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { Card, LinkButton, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, Messages, WhoAndWhen } from '../common/parts/text.tsx';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { ifEarlier, KEY_PAGE, keyPath } from './address.ts';
import { Differences, describeChanges } from './differences.tsx';
import { KeyFrame } from './frame.tsx';

/** A key can have been current more than once, so its pages go by the number of the version. */
const ByNumber = z.object({ number: numeric(z.int32().min(1)).optional() });

export function versionPages(site: Site): void {
  site.get(`${KEY_PAGE}/versions`, needs('read'), view(versionsPage));
  site.get(`${KEY_PAGE}/version`, needs('read'), view(versionPage));
}

async function versionsPage(c: RequestContext): Promise<Html> {
  const at = workflowInView(c);
  const { sequence: current } = currentKey(contextOf(c));
  // Versions are numbered with no gaps, and a cursor is the number after its page's first.
  const before = Math.min(cursorNumber(pagingOf(c)) ?? Infinity, current + 1);
  const page = await listKeys(contextOf(c), pagingOf(c), before);
  const versions = page.data.map((each, i) => ({ ...each, number: before - 1 - i }));
  return (
    <KeyFrame at={at} section="Versions">
      <Card title="Versions" lead="A frozen key never changes. Each edit is a new version.">
        <Table
          rows={versions}
          columns={[
            [
              'Version',
              ({ number, fingerprint }) => [
                <a href={keyPath(at, '/version', { number: `${number}` })}>Version {number}</a>,
                ' ',
                number === current && <Badge tone="info">current</Badge>,
                <small>{shortFingerprint(fingerprint)}</small>,
              ],
            ],
            ['Records', ({ records }) => records],
            ['What changed', (version) => [summaryOf(version), version.reason && <small>{version.reason}</small>]],
            ['Frozen by', (version) => <WhoAndWhen of={version} />],
          ]}
        />
        <Pager {...pageLinksOf(c, page)} />
      </Card>
    </KeyFrame>
  );
}

async function versionPage(c: RequestContext): Promise<Html> {
  const at = workflowInView(c);
  const current = currentKey(contextOf(c));
  const { number = current.sequence } = parseFields(ByNumber, queryOf(c));
  const stored = await findVersionNumbered(contextOf(c), number);
  const page = await changesIn(contextOf(c), stored, pagingOf(c));
  const version = describeKey(stored);
  const key = ifEarlier(c, version.fingerprint);
  return (
    <KeyFrame at={at} section="Versions">
      <Card title={`Version ${number}`} lead={version.reason}>
        <p>
          <WhoAndWhen of={version} />
        </p>
        <div class="actions">
          <LinkButton to={keyPath(at, '', { key })}>Read it</LinkButton>
          <LinkButton to={keyPath(at, '.csv', { key })}>Download it</LinkButton>
          {key && at.viewer.mayEdit && <LinkButton to={keyPath(at, '/restore', { key })}>Restore it</LinkButton>}
          <a href={keyPath(at, '/versions')}>All versions</a>
        </div>
      </Card>
      <Messages tone="warn" title="About this version" of={version.warnings} />
      <Card title="What it changed" lead={summaryOf(version)}>
        <Differences of={page.data} />
        <Pager {...pageLinksOf(c, page)} />
      </Card>
    </KeyFrame>
  );
}

function summaryOf({ parent, changes }: KeyVersion): string {
  return parent ? describeChanges(changes) : 'The first version.';
}
