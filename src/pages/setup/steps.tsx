import * as z from 'zod';
import { type Column, type Source, surveyColumns } from '../../intake/survey.ts';
import { describeBytes } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import type { RequestContext } from '../../routes/env.ts';
import { sessionOf } from '../../routes/middleware/access.ts';
import { Name } from '../../services/schemas/common.ts';
import { type Plan, rehearse, requireFreeName, SAMPLE_RUN, setUp } from '../../services/setup.ts';
import { workflowPath } from '../../views/html/paths.ts';
import { CheckStep } from '../../views/html/setup/check.tsx';
import { ColumnsStep } from '../../views/html/setup/columns.tsx';
import { FilesStep } from '../../views/html/setup/files.tsx';
import { RoutesStep } from '../../views/html/setup/routes.tsx';
import { checked, partsOf } from '../fields.ts';
import { CARRIED_BYTES, type FormWithFiles, forgetFile, submitFiles } from '../files.ts';
import { type FormPage, orRedraw, view } from '../forms.ts';
import { show, viewerOf } from '../respond.tsx';
import { needs } from '../session.ts';
import type { Site } from '../site.ts';
import { configFrom } from './config.ts';
import { guessPicks } from './guesses.ts';
import { guessMeanings, type Sources, valuesSeen } from './meanings.ts';
import { fieldsOf, readPicks } from './picks.ts';
import { prefill } from './prefill.ts';

// The set-up is one form that carries every answer, files included, so nothing is stored before the freeze. Each post
// walks the steps from the first, and stops at the one that was asked for or whose answers are refused.

interface Progress {
  values: URLSearchParams;
  name: string;
  sources: Sources;
  columns: Record<'key' | 'run', Column[]>;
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
  const sources = { key: sourceOf(form, 'key'), run: sourceOf(form, 'run') };
  if (sources.key.upload.bytes.length + sources.run.upload.bytes.length > CARRIED_BYTES) throw tooLarge(values);
  const columns = { key: await survey(sources.key, 'the key'), run: await survey(sources.run, 'the sample run') };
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

function sourceOf({ values, upload }: FormWithFiles, side: 'key' | 'run'): Source {
  const nodes = partsOf(values.get(`${side}.node`), '|');
  const settings = {
    sheet: values.get(`${side}.sheet`)?.trim() || undefined,
    node: nodes.length > 0 ? nodes : undefined,
  };
  return { upload: upload(side), settings };
}

/** There are two files, so a refusal says which. */
function survey(source: Source, which: string): Promise<Column[]> {
  return surveyColumns(source).catch((error: unknown) => {
    throw error instanceof Refusal
      ? new Refusal(error.status, error.code, `In ${which}: ${error.message}`, error.problems)
      : error;
  });
}

/** The files are let go, as a form that carried them both could not be sent again. */
function tooLarge(values: URLSearchParams): Refusal {
  for (const side of ['key', 'run']) forgetFile(values, side);
  const remedy = 'Set up with some of the records, then freeze the whole key on the Key page.';
  return new Refusal(
    413,
    'body_too_large',
    `The set-up takes ${describeBytes(CARRIED_BYTES)} for the two files together. ${remedy}`,
  );
}
