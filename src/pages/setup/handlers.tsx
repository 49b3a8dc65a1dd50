import * as z from 'zod';
import { type Column, surveyColumns } from '../../intake/survey.ts';
import type { RequestContext } from '../../routes/env.ts';
import { sessionOf } from '../../routes/middleware/access.ts';
import { Name } from '../../services/schemas/common.ts';
import { type Plan, rehearse, requireFreeName, SAMPLE_RUN, setUp } from '../../services/setup.ts';
import { checked } from '../common/fields.ts';
import { type FormWithFiles, submitFiles } from '../common/files.ts';
import { type FormPage, orRedraw, view } from '../common/forms.ts';
import { workflowPath } from '../common/paths.ts';
import { show, viewerOf } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { configFrom } from './config.ts';
import { guessPicks } from './guesses.ts';
import { guessMeanings, valuesSeen } from './meanings.ts';
import { fieldsOf, readPicks } from './picks.ts';
import { prefill } from './prefill.ts';
import { blame, readSources, type Side, type Sources } from './sources.ts';
import { CheckStep } from './steps/check.tsx';
import { ColumnsStep } from './steps/columns.tsx';
import { FilesStep } from './steps/files.tsx';
import { RoutesStep } from './steps/routes.tsx';

// The set-up is one form that carries every answer, files included, so nothing is stored before the freeze. Each post
// walks the steps from the first, and stops at the one that was asked for or whose answers are refused.

interface Progress {
  values: URLSearchParams;
  name: string;
  sources: Sources;
  columns: Record<Side, Column[]>;
}

const Named = z.object({ name: Name });

const filesStep: FormPage = (c, form) => <FilesStep viewer={viewerOf(c)} form={form} />;

export function setupPages(site: Site): void {
  site.get('/setup', needs('edit'), view(filesStep));
  site.post(
    '/setup',
    needs('edit'),
    submitFiles(filesStep, (c, form) => showOrGoOn(c, 'files', filesStep, form.values, () => fromFiles(c, form))),
  );
}

async function fromFiles(c: RequestContext, form: FormWithFiles): Promise<Response> {
  const { values } = form;
  const { name } = checked(Named, new URLSearchParams({ name: values.get('name') ?? '' }));
  if (values.get('step') !== 'freeze') await requireFreeName(sessionOf(c), name);
  const sources = readSources(form);
  const columns = {
    key: await surveyColumns(sources.key).catch(blame('key')),
    run: await surveyColumns(sources.run).catch(blame('run')),
  };
  prefill(values, 'columns', fieldsOf(guessPicks(columns.key, columns.run)));
  const page: FormPage = (_, sent) => <ColumnsStep viewer={viewerOf(c)} form={sent} columns={columns} />;
  return showOrGoOn(c, 'columns', page, values, () => fromColumns(c, { values, name, sources, columns }));
}

async function fromColumns(c: RequestContext, { values, name, sources, columns }: Progress): Promise<Response> {
  const picks = readPicks(values);
  const seen = await valuesSeen(sources, picks);
  prefill(values, 'routes', guessMeanings(seen));
  const page: FormPage = (_, form) => (
    <RoutesStep
      viewer={viewerOf(c)}
      form={form}
      routes={seen.routes}
      outputs={picks.outputs}
      hasGold={Boolean(picks.gold)}
    />
  );
  return showOrGoOn(c, 'routes', page, values, () => {
    const config = configFrom(values, picks, sources, columns.run);
    return fromRoutes(c, values, { name, config, key: sources.key.upload, run: sources.run.upload });
  });
}

async function fromRoutes(c: RequestContext, values: URLSearchParams, plan: Plan): Promise<Response> {
  const rehearsal = await rehearse(plan);
  const page: FormPage = (_, form) => (
    <CheckStep viewer={viewerOf(c)} form={form} config={plan.config} rehearsal={rehearsal} />
  );
  if (values.get('step') !== 'freeze') return show(c, await page(c, { values }));
  return orRedraw(c, page, values, async () => {
    await setUp(sessionOf(c), plan, rehearsal);
    return c.redirect(`${workflowPath(plan.name)}/connect?frozen=${rehearsal.isWhole ? SAMPLE_RUN : ''}`, 303);
  });
}

/** Shows a step if it is the one asked for, and otherwise goes on from it. */
async function showOrGoOn(
  c: RequestContext,
  step: string,
  page: FormPage,
  values: URLSearchParams,
  goOn: () => Promise<Response>,
): Promise<Response> {
  return values.get('step') === step ? show(c, await page(c, { values })) : orRedraw(c, page, values, goOn);
}
