import { describe, expect, it } from 'vitest';
import { expectStatus, newWorkflow } from '../../support/api.ts';
import { fieldsIn, textOf, visitor } from './visitor.ts';

const SETTINGS = '/workflows/w/settings';
const KEY = [
  { id: 1, gold: 'OUT', topics: ['a'], tags: ['a'], risk: 1, sum: 5, lines: [{ n: 1 }], area: 'x' },
  { id: 2, gold: 'ASK', topics: ['b'], tags: ['b'], risk: 2, sum: 6, lines: [], area: 'y' },
];
/** Much of this is asked by no form, or is spelled otherwise than a form would write it. */
const CONFIG = {
  id_field: 'id',
  failed_field: null,
  input: { predictions: { unwrap: 'body', node: 'Done', list_separator: ' ', text_cells: false } },
  outputs: {
    topics: { type: 'set', field: 'topics', value_key: 'term' },
    risk: { type: 'ordinal', labels: [1, 2, 3], near_miss_steps: 2, confidence_field: 'sure' },
    sum: { type: 'number', relative_tolerance: 0.07 },
    lines: { type: 'rows', fields: { count: { type: 'number', field: 'n', key_field: 'n' } } },
  },
  routing: { gold_field: 'gold', map: { OUT: 'auto', ASK: 'review' }, same: [] },
  thresholds: { auto_publish: { topics: 'bar', risk: 0.8 }, gate_uses: 'weakest' },
  groups: { region: { field: 'area', from: 'key' }, model: { field: 'model', from: 'predictions' } },
  allowed_values: { topics: ['a', 'b'] },
  equivalents: { topics: [['a', 'A1']] },
  severity: { 'SP-WRONG': 'low' },
  release: {},
};

async function openSettings() {
  const w = await newWorkflow(CONFIG, KEY);
  const admin = visitor(w.team.admin);
  const open = async () => {
    const { config, confirm, shown, ...fields } = fieldsIn((await admin.get(SETTINGS)).text);
    return (changes = {}) => admin.post(SETTINGS, { ...fields, shown: shown[0], ...changes });
  };
  const read = async (path: string) => textOf((await admin.get(path)).text);
  return { ...w, admin, open, read, save: await open(), config: async () => (await w.get('')).config };
}

describe('the Settings page', () => {
  it('changes nothing when it is saved as it stands', async () => {
    const { save, get } = await openSettings();
    const before = await get('');
    expectStatus(await save(), 303);
    expect(await get('')).toEqual(before);
  });

  it('changes only what was changed', async () => {
    const { save, config } = await openSettings();
    const changes = {
      'outputs.1.gate': '0.9',
      'release.max_silent_error_rate': '2.5',
      'routes.2.name': 'BIN',
      'routes.2.goes': 'block',
      'outputs.3.parts.0.tolerance': '1',
    };
    expectStatus(await save(changes), 303);
    const expected = JSON.parse(JSON.stringify(CONFIG));
    expected.thresholds.auto_publish.risk = 0.9;
    expected.release.max_silent_error_rate = 0.025;
    expected.routing.map.BIN = 'block';
    expected.outputs.lines.fields.count.tolerance = 1;
    expect(await config()).toEqual(expected);
  });

  it('takes an output away with all that named it, and changes the type of another', async () => {
    const { save, config } = await openSettings();
    expectStatus(await save({ 'outputs.0.dropped': 'yes', 'outputs.1.type': 'number' }), 303);
    const saved = await config();
    expect(JSON.stringify(saved)).not.toContain('topics');
    expect(saved.outputs.risk).toEqual({ type: 'number', confidence_field: 'sure' });
    expect(saved.thresholds).toEqual({ auto_publish: { risk: 0.8 }, gate_uses: 'weakest' });
  });

  it('keeps what was typed when it is refused, and names the question', async () => {
    const { save, config } = await openSettings();
    const page = expectStatus(await save({ 'outputs.2.tolerance': 'a cent', trap_field: 'trap' }), 422);
    expect(textOf(page)).toContain('“May be off by”');
    expect(fieldsIn(page)).toMatchObject({ 'outputs.2.tolerance': ['a cent'], trap_field: ['trap'] });
    expect(await config()).toEqual(CONFIG);
  });

  it('refuses a save from a stale page, but not the same save twice', async () => {
    const { save, config } = await openSettings();
    for (const _ of [1, 2]) expectStatus(await save({ 'thresholds.floor': '0.3' }), 303);
    const page = expectStatus(await save({ 'outputs.1.gate': '0.5' }), 409);
    expect(textOf(page)).toContain('Nothing was saved');
    expect(fieldsIn(page)['outputs.1.gate']).toEqual(['0.5']);
    expectStatus(await save({ config: JSON.stringify(CONFIG) }), 409);
    expect((await config()).thresholds).toEqual({ ...CONFIG.thresholds, floor: 0.3 });
  });

  it('lets only one of several saves at once through', async () => {
    const { save } = await openSettings();
    const answers = await Promise.all([1, 2, 3, 4].map((tenths) => save({ 'thresholds.floor': `0.${tenths}` })));
    expect(answers.map(({ status }) => status).sort()).toEqual([303, 409, 409, 409]);
  });

  it('says that the key must be frozen again, on every page of the workflow, until it is', async () => {
    const { save, read, admin, get, send } = await openSettings();
    const saved = await save({ 'outputs.0.key_field': 'tags' });
    expect(textOf((await admin.follow(saved)).text)).toContain(
      'No run can be graded with them until the key is frozen again',
    );
    for (const tab of ['', '/connect', '/key'])
      expect(await read(`/workflows/w${tab}`)).toContain('The key must be frozen again');
    expect((await get('')).key_needs_freezing).toBe(true);
    expectStatus(await send('POST', '/keys?reason=Another+column', KEY), 200);
    expect(await read('/workflows/w')).not.toContain('frozen again');
  });

  it('says when the key has a grade that is no longer listed', async () => {
    const { save, read } = await openSettings();
    const saved = await save({ 'outputs.1.scale': '1\r\n3' });
    expect(await read(saved.headers.get('location')!)).toContain('settings do not allow They are in "2"');
  });

  it('shows a reader the settings, and no way to save them', async () => {
    const { team } = await openSettings();
    const { text } = await visitor(await team.token('read')).get(SETTINGS);
    expect([text.includes('<fieldset disabled'), text.includes('Save the')]).toEqual([true, false]);
  });
});
