import { describeCount, thousands } from '../../engine/live/words.ts';
import { type Round, roundSizeFor } from '../../services/schemas/live.ts';
import { withDefaults } from '../common/fields.ts';
import { FileField } from '../common/parts/file-field.tsx';
import { Choices, type Option, Submit, TextField } from '../common/parts/form.tsx';
import { Card, Fold, LinkButton, Notice, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { When, WhoAndWhen } from '../common/parts/text.tsx';
import { checkPath, livePath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import type { LiveProps } from './page.tsx';

const DRAWN_FROM: Option[] = [
  ['auto', 'Those that went out unseen', 'This is all that the silent error rate needs.'],
  ['all', 'All routes', 'Choose this for a key, which also needs records that went to a person or were dropped.'],
];

/** The statement is empty until a round is drawn and checked, so the page puts that step first. */
export function NextStep(props: LiveProps): Html | null {
  const { at, status } = props;
  const round = status.latest_round;
  if (!round)
    return (
      <Card title="Draw some records to check" lead="They are picked at random, so checks of a few speak for them all.">
        <DrawForm {...props} />
      </Card>
    );
  if (round.closed) return null;
  return (
    <Notice
      tone="info"
      title={`Round ${round.number} has ${describeCount(round.size - round.checked, 'record')} left to check`}
    >
      <p>It counts in the rate once they are all checked, or the next round is drawn.</p>
      {at.viewer.mayCheck && (
        <div class="actions">
          <LinkButton to={checkPath(at.workflow)} primary>
            Check records
          </LinkButton>
        </div>
      )}
    </Notice>
  );
}

export function RoundsCard(props: LiveProps): Html | null {
  const { at, status, rounds, roundPages, form } = props;
  if (!status.latest_round) return null;
  const sheetOf = ({ number }: Round): Html => (
    <a href={livePath(at.workflow, `/rounds/${number}/sheet.csv`)}>Download</a>
  );
  const restOf = ({ number, size, checked }: Round): Html | undefined =>
    at.viewer.mayCheck && checked < size ? (
      <a href={checkPath(at.workflow, { round: `${number}` })}>Check the rest</a>
    ) : undefined;
  return (
    <Card
      title="Rounds of checks"
      lead={`${describeCount(status.undrawn, 'record')} went out unseen since the latest draw.`}
    >
      <Table
        rows={rounds}
        columns={[
          ['Round', ({ number, routes }) => `Round ${number}${routes === 'all' ? ', all routes' : ''}`],
          ['Drawn by', (round) => <WhoAndWhen of={round} />],
          ['Covers', ({ covers }) => thousands(covers), 'right'],
          ['Checked', ({ checked, size }) => `${checked} of ${size}`],
          ['Sheet', sheetOf],
          ['To do', restOf],
        ]}
      />
      <Pager {...roundPages} />
      {status.next_draw_at && (
        <p>
          The next weekly round is drawn in the hour after <When at={status.next_draw_at} />.
        </p>
      )}
      {at.viewer.mayEdit && (
        <>
          <Fold title="Draw a round now" open={form.values.has('size')}>
            {!status.latest_round.closed && (
              <p>That closes round {status.latest_round.number}, with the checks that it has.</p>
            )}
            <DrawForm {...props} />
          </Fold>
          <SheetFold {...props} />
        </>
      )}
    </Card>
  );
}

function SheetFold({ at, form }: LiveProps): Html {
  return (
    <Fold title="Upload a checked sheet" open={form.values.has('sheet.text') || form.values.has('sheet.name')}>
      <form method="post" action={livePath(at.workflow, '/sheet')} enctype="multipart/form-data" class="stack">
        <FileField
          form={form}
          name="sheet"
          label="Checked sheet"
          hint="A round's sheet, with fine, needed a person or can't tell as each verdict. Work from the top down: a row that you pass over widens the range."
        />
        <Submit>Save the checks</Submit>
      </form>
    </Fold>
  );
}

function DrawForm({ at, live, form: sent }: LiveProps): Html {
  if (!at.viewer.mayEdit) return <p>Only an editor can draw a round.</p>;
  const form = withDefaults(sent, {
    size: `${roundSizeFor({}, live.setup.config.live?.checks_per_week)}`,
    routes: 'auto',
  });
  return (
    <form method="post" action={livePath(at.workflow, '/rounds')} class="stack">
      <TextField form={form} name="size" type="number" label="How many records" />
      <Choices form={form} name="routes" type="radio" label="Drawn from" options={DRAWN_FROM} />
      <Submit>Draw a round</Submit>
    </form>
  );
}
