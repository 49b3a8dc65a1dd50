import { COLUMNS, INTRODUCTION, STAGES, TITLE } from '../catalogue/catalogue.ts';
import { ACTIONS, type Action, type Stage } from '../catalogue/entry.ts';
import type { App } from '../routes/env.ts';
import { PageFrame } from './common/parts/layout.tsx';
import { Bullets, Card, Heading, Tabs } from './common/parts/sections.tsx';
import { Table } from './common/parts/table.tsx';
import type { Html } from './common/render.ts';
import { show } from './common/respond.tsx';

/** Every error's `type` links to its row here, so the page asks for no token. */
export function cataloguePage(app: App): void {
  app.get('/docs/catalogue', (c) => show(c, <CataloguePage />));
}

function CataloguePage(): Html {
  const actions = Object.keys(ACTIONS) as Action[];
  return (
    <PageFrame title={TITLE}>
      <Heading title={TITLE} lead={INTRODUCTION} />
      <Tabs label="Stages" links={STAGES.map((stage) => [stage.title, `#${anchorOf(stage)}`])} current="" />
      <Bullets of={actions.map((action) => <ActionTaken action={action} text={ACTIONS[action].meaning} />)} />
      {STAGES.map((stage) => (
        <StageCard stage={stage} />
      ))}
    </PageFrame>
  );
}

function StageCard({ stage }: { stage: Stage }): Html {
  return (
    <div id={anchorOf(stage)}>
      <Card title={stage.title} lead={stage.summary}>
        <Table
          rows={Object.entries(stage.entries)}
          columns={[
            [
              COLUMNS[0],
              ([code]) => (
                <a id={code} href={`#${code}`}>
                  {code}
                </a>
              ),
            ],
            [COLUMNS[1], ([, { risk }]) => <WithCode text={risk} />],
            [COLUMNS[2], ([, { action, outcome }]) => <ActionTaken action={action} text={outcome} />],
          ]}
        />
      </Card>
    </div>
  );
}

function ActionTaken({ action, text }: { action: Action; text: string }): Html {
  return (
    <>
      <b>{ACTIONS[action].label}.</b> <WithCode text={text} />
    </>
  );
}

function WithCode({ text }: { text: string }): Html {
  return <>{text.split('`').map((part, i) => (i % 2 === 1 ? <code>{part}</code> : part))}</>;
}

/** An anchor has a hyphen, which no code has, so the two cannot collide. */
function anchorOf({ title }: Stage): string {
  return `stage-${title.toLowerCase().replaceAll(' ', '-')}`;
}
