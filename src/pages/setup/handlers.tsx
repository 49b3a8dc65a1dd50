import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { holdsNothing, type Weigh } from '../../routes/admission/weights.ts';
import { readSettings } from '../../routes/bodies.ts';
import type { RequestContext } from '../../routes/env.ts';
import { sessionOf } from '../../routes/middleware/access.ts';
import { Draft } from '../../services/drafts.ts';
import { requireFreeName, trySetup } from '../../services/setup.ts';
import { readFormFields, withDefaults } from '../common/fields.ts';
import { carriedFiles, type FormWithFiles, submitFiles } from '../common/files.ts';
import { type FormPage, orRedraw } from '../common/forms.ts';
import type { SentForm } from '../common/parts/form.tsx';
import type { Html } from '../common/render.ts';
import { show, viewerOf } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import { withSentAnswers } from '../config-form/reading.ts';
import type { Site } from '../site.ts';
import { progressFrom, withColumnsGuessed } from './files.ts';
import { finish, planOf } from './finish.ts';
import { type Progress, withAnswers } from './progress.ts';
import { CheckStep, RefusedStep } from './steps/check.tsx';
import { FilesStep } from './steps/files.tsx';
import { Finished } from './steps/frame.tsx';
import { ColumnsStep, DecisionStep, RoutesStep } from './steps/questions.tsx';
import { type SetupStep, STEPS, stepPath, unfinishedBefore } from './steps/steps.ts';

// Each step has an address of its own, and shows a draft that is kept on the server. So the browser's Back button
// brings up the answers as they now stand, and never asks to send a form again.

const QUESTIONS = { decision: DecisionStep, columns: ColumnsStep, routes: RoutesStep };

/** A draft's files are loaded as text, and then read as any upload is. */
const holdsFiles: Weigh = () => LIMITS.bodyBytes;

export function setupPages(site: Site): void {
  site.get('/setup', needs('edit'), (c) => c.redirect(stepPath(crypto.randomUUID(), 'files'), 303));
  site.get('/setup/:id/files', needs('edit', holdsFiles), showFiles);
  site.post('/setup/:id/files', needs('edit'), submitFiles(filesStep, takeFiles));
  for (const step of ['decision', 'columns', 'routes', 'check'] as const) {
    const permitted = needs('edit', step === 'check' || step === 'decision' ? holdsFiles : holdsNothing);
    site.get(`/setup/:id/${step}`, permitted, (c) => showStep(c, step));
    site.post(`/setup/:id/${step}`, permitted, (c) => takeAnswers(c, step));
  }
}

function filesStep(c: RequestContext, form: SentForm): Html {
  return <FilesStep viewer={viewerOf(c)} id={draftOf(c).id} form={withDefaults(form, { has_key: 'yes' })} />;
}

async function showFiles(c: RequestContext): Promise<Response> {
  const progress = await draftOf(c).progress();
  if (progress?.finishedAt) return showFinished(c, progress);
  return show(c, filesStep(c, { values: await draftOf(c).files() }));
}

async function takeFiles(c: RequestContext, form: FormWithFiles): Promise<Response> {
  const draft = draftOf(c);
  const progress = await progressFrom(form, await draft.progress());
  await requireFreeName(sessionOf(c), progress.name);
  await draft.saveWithFiles(progress, form.values);
  return c.redirect(stepPath(draft.id, 'decision'), 303);
}

async function showStep(c: RequestContext, step: Exclude<SetupStep, 'files'>): Promise<Response> {
  const draft = draftOf(c);
  const progress = await draft.progress();
  if (!progress) return showLost(c, 200);
  if (progress.finishedAt) return showFinished(c, progress);
  const unfinished = await unfinishedBefore(step, progress);
  if (unfinished) return c.redirect(`${stepPath(draft.id, unfinished.step)}?unfinished`, 303);

  const props = { viewer: viewerOf(c), id: draft.id, progress };
  if (step === 'check')
    return orAskAgain(c, progress, async () =>
      show(c, <CheckStep {...props} rehearsal={await trySetup(await planOf(draft, progress))} />),
    );
  const Page = QUESTIONS[step];
  const sentBack = c.req.query('unfinished') === undefined ? undefined : await unfinishedBefore('check', progress);
  return show(c, <Page {...props} refusal={sentBack?.step === step ? sentBack.refusal : undefined} />);
}

/** Answers are saved as they are, right or wrong. The step that is asked for next finds out whether they will do. */
async function takeAnswers(c: RequestContext, step: SetupStep): Promise<Response> {
  const draft = draftOf(c);
  const [values, earlier] = [await readFormFields(readSettings(c)), await draft.progress()];
  if (!earlier) return showLost(c, 409);
  if (earlier.finishedAt) return c.redirect(earlier.finishedAt, 303);
  const to = values.get('to');
  let progress = withAnswers(earlier, withSentAnswers(earlier.answers, values));
  if (step === 'columns') progress.hasSeenColumns = true;
  if (step === 'decision' && to !== null && progress.answers.routing.by && !progress.hasSeenColumns)
    progress = await withColumnsGuessed(progress, carriedFiles(await draft.files()));
  if (to === 'finish' && step === 'check' && !(await unfinishedBefore(step, progress)))
    return orAskAgain(c, progress, async () => c.redirect(await finish(sessionOf(c), draft, progress), 303));

  await draft.save(progress);
  // The page's script saves each change as it is made, and stays where it is.
  if (to === null) return c.body(null, 204);
  return c.redirect(stepPath(draft.id, STEPS.find((other) => other === to) ?? step), 303);
}

function orAskAgain(c: RequestContext, progress: Progress, act: () => Promise<Response>): Promise<Response> {
  const page: FormPage = (_, { refusal }) => (
    <RefusedStep viewer={viewerOf(c)} id={draftOf(c).id} progress={progress} refusal={refusal!} />
  );
  return orRedraw(c, page, new URLSearchParams(), act);
}

function showLost(c: RequestContext, status: 200 | 409): Response {
  const detail = `This set-up has no files: one that is left for ${LIMITS.draftHours} hours is deleted. Choose them again.`;
  return show(
    c,
    filesStep(c, { values: new URLSearchParams(), refusal: new Refusal(409, 'no_records', detail) }),
    status,
  );
}

function showFinished(c: RequestContext, { name, finishedAt }: Progress): Response {
  return show(c, <Finished viewer={viewerOf(c)} name={name} at={finishedAt!} />);
}

function draftOf(c: RequestContext): Draft<Progress> {
  const id = z.uuid().safeParse(c.req.param('id'));
  if (!id.success)
    throw new Refusal(404, 'not_found', 'There is no set-up at this address. Start one from the list of workflows.');
  return new Draft(sessionOf(c), id.data);
}
