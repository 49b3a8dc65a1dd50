import { describe, expect, it } from 'vitest';
import { toWorkbook } from '../intake/formats/writers.ts';
import { expectRefusal, expectStatus, file, newWorkflow } from '../support/api.ts';
import { fixture } from '../support/fixtures.ts';

const [config, key, run, expected] = ['config', 'key', 'run', 'expected'].map((name) =>
  fixture(`invoices/${name}.json`),
);
const csv = (text) => file(text, 'text/csv');
const one = (x, more = {}) => ({ outputs: { x }, routing: { by: 'all_auto' }, ...more });
const records = (...values) => values.map((x, i) => ({ id: `r${i}`, x }));

async function graded(...[ownConfig = config, ownKey = key, ownRun = run]) {
  const workflow = await newWorkflow(ownConfig, ownKey);
  await workflow.post('a', ownRun);
  return workflow;
}

async function typesIn(...sides) {
  const { data } = await (await graded(...sides)).get('/runs/a/records');
  return data.map(({ types }) => types.join());
}

describe('the invoices', () => {
  it('give the answers worked out without the engine', async () => {
    const report = await (await graded()).get('/runs/a/report');
    const listed = report.silent_errors.records.map(({ id, types, severity }) => ({
      id,
      types: types.toSorted(),
      severity,
    }));
    expect({ ...report, silent_errors: listed.sort((a, b) => a.id.localeCompare(b.id)) }).toMatchObject(expected);
    expect(report.warnings).toEqual([]);
  });

  it('show both values of a fault as they were sent', async () => {
    const { records } = (await (await graded()).get('/runs/a/report')).silent_errors;
    expect(records.find(({ id }) => id === 'inv-04.pdf').faults).toContainEqual(
      expect.objectContaining({ output: 'total', value: '35.5', expected: '(£35.50)' }),
    );
  });

  it('can be held by their amount or their supplier, however those are spelled', async () => {
    const policies = [
      { name: 'Large', hold_if: [{ field: 'total', at_least: 900 }] },
      { name: 'Ember', hold_if: [{ output: 'supplier', value: 'EMBER catering' }] },
    ];
    const unreadable = await (await graded()).send('POST', '/runs/a/what-if', { policies });
    expectRefusal(unreadable, 422, 'inv-07.pdf');
    const readable = run.map((record) => (record.total === 'see overleaf' ? { ...record, total: null } : record));
    const { rows } = expectStatus(
      await (await graded(config, key, readable)).send('POST', '/runs/a/what-if', { policies }),
      200,
    );
    expect(rows.map(({ held }) => held)).toEqual([3, 1]);
  });

  it('are regraded under another tolerance or order, and not once the order is gone', async () => {
    const workflow = await graded();
    const withOutputs = (outputs) =>
      workflow.send('PUT', '', { ...config, outputs: { ...config.outputs, ...outputs } });
    await withOutputs({ total: { ...config.outputs.total, tolerance: 0 } });
    expect((await workflow.get('/runs/a/report?config=current')).headline.silent_error_rate.count).toBe(4);
    await withOutputs({ issued: { type: 'date' } });
    expectRefusal(await workflow.send('GET', '/runs/a/report?config=current'), 409, 'issued');
  });
});

describe('a single value', () => {
  const NUMBER = { type: 'number' };

  it('that is blank keeps its confidence, and passes the gate on it', async () => {
    const gated = {
      ...one({ ...NUMBER, confidence_field: 'sure' }),
      routing: { by: 'gate' },
      thresholds: { auto_publish: { x: 0.9 } },
    };
    const workflow = await graded(gated, records(null, 5, null), csv('id,x,sure\nr0,,0.95\nr1,,0.95\nr2,,0.5\n'));
    const { headline, calibration, outputs } = await workflow.get('/runs/a/report');
    expect(headline.silent_error_rate).toMatchObject({ count: 1, of: 2 });
    expect([calibration.right, outputs.x.accuracy.count, outputs.x.tp, outputs.x.fp, outputs.x.fn]).toEqual([
      2, 2, 0, 0, 1,
    ]);
  });

  it('may come in a value object, and any other shape is the mistake of the workflow', async () => {
    const stated = [
      { value: '$5', confidence: 0.9 },
      { value: 5, applied: false },
      [5],
      { amount: 5 },
      [5, 6],
      true,
      0.1 + 0.2,
    ];
    const types = await typesIn(one(NUMBER), records(5, 5, 5, 5, 5, 5, 0.3), records(...stated));
    expect(types).toEqual(['', 'SP-MISSING-REJECTED', '', 'SP-INVALID', 'SP-INVALID', 'SP-INVALID', '']);
  });

  it('is the same in a list of one, or a blank, that pandas or R saved in a cell', async () => {
    const saved = csv("id,x\nr0,[5]\nr1,['5.00']\nr2,[]\nr3,NA\n");
    expect(await typesIn(one(NUMBER), records(5, 5, null, null), saved)).toEqual(['', '', '', '']);
    const texts = csv("id,x\nr0,['Acme']\nr1,[1]\nr2,NA\n");
    expect(await typesIn(one({ type: 'text' }), records('Acme', '1', null), texts)).toEqual([
      '',
      'SP-WRONG',
      'SP-WRONG',
    ]);
  });

  it('is right when both files spell it as the same JSON inside a text', async () => {
    const spelled = records('["a"]', '[]', '{"value": "a"}');
    expect(await typesIn(one({ type: 'text' }), spelled, spelled)).toEqual(['', '', '']);
  });

  it('that runs on for pages is a mistake, and does not stop the run', async () =>
    expect(await typesIn(one(NUMBER), records(5, 5), records('9 '.repeat(9000), 5))).toEqual(['SP-INVALID', '']));

  it('is a real number in JSON and in a workbook, whatever the decimal mark of the text', async () => {
    const commas = one(NUMBER, { input: { key: { decimal: ',' }, predictions: { decimal: ',' } } });
    const { bytes, contentType } = toWorkbook({
      Key: [
        ['id', 'x'],
        ['r0', 1.125],
        ['r1', '1.125'],
      ],
    });
    expect(await typesIn(commas, file(bytes, contentType), records('1,125', 1125))).toEqual(['', '']);
  });

  it("may be passed through a run in another spelling of the key's", async () => {
    const workflow = await newWorkflow(one({ ...NUMBER, key_field: 'right' }), csv('id,right\nr0,"$1,250.00"\n'));
    expectStatus(await workflow.send('POST', '/runs', csv('id,x,right\nr0,1,1250\n')), 201);
    expectRefusal(await workflow.send('POST', '/runs', csv('id,x,right\nr0,1,1\n')), 422, 'right changed');
  });
});

describe('rows', () => {
  const rows = one({ type: 'rows', fields: { item: { type: 'text' }, price: { type: 'number', key_field: 'cost' } } });
  const answers = records([{ item: 'Tea', cost: 2 }, { item: 'Bun' }], [{ item: 'Tea', cost: 2 }]);

  it('are read from flattened columns, whose padding is no row', async () => {
    const flat = csv('id,x.0.item,x.0.price,x.1.item,x.1.price\nr0,bun,,tea,2.00\nr1,tea,2,,\n');
    expect(await typesIn(rows, answers, flat)).toEqual(['', '']);
  });

  it('are read from JSON in a text, and anything else is the mistake of the workflow', async () => {
    const stated = records('[{"item": "Bun"}, {"item": "Tea", "price": 2}]', 'One tea');
    expect(await typesIn(rows, answers, stated)).toEqual(['', 'SP-INVALID,SP-MISSING']);
  });

  it('with a field in another letter case are refused, and not blamed on the model', async () => {
    const workflow = await newWorkflow(rows, answers);
    expectRefusal(await workflow.send('POST', '/runs', records([], [{ item: 'Tea', Price: 2 }])), 422, '"Price"');
  });

  it('with a field that no row has are refused when another is left unread', async () => {
    const workflow = await newWorkflow(rows, answers);
    const misnamed = records([{ item: 'Tea', amount: 2 }], []);
    expectRefusal(await workflow.send('POST', '/keys?reason=x', misnamed), 422, 'outputs.x.fields.price.key_field');
    expectRefusal(await workflow.send('POST', '/runs', misnamed), 422, 'outputs.x.fields.price.field');
    expectStatus(await workflow.send('POST', '/runs', records([{ item: 'Tea' }], [])), 201);
    expectStatus(
      await workflow.send('POST', '/runs?name=b', records([{ item: 'Tea', price: null, amount: 2 }], [])),
      201,
    );
  });

  it('may have each field in a value object', async () => {
    const fields = { item: { type: 'text' }, cost: { type: 'number', value_key: 'amount' } };
    const tea = { item: { value: 'Tea', confidence: 0.9 }, cost: { amount: 2, currency: 'EUR' } };
    const stated = records(
      [tea, { item: ['Bun'], cost: { value: 1, applied: false } }],
      [{ ...tea, cost: { amount: 3 } }],
    );
    expect(await typesIn(one({ type: 'rows', fields }), answers, stated)).toEqual(['', 'SP-WRONG,SP-MISSING']);
  });

  it('have the same labels once a spreadsheet has saved them', async () => {
    const fields = { taxed: { type: 'label', labels: [true, false] }, code: { type: 'label' } };
    const saved = csv('id,x.0.taxed,x.0.code\nr0,TRUE,7.0\nr1,FALSE,07\n');
    const lines = records([{ taxed: true, code: 7 }], [{ taxed: false, code: 7 }]);
    expect(await typesIn(one({ type: 'rows', fields }), lines, saved)).toEqual(['', 'SP-WRONG,SP-MISSING']);
  });

  it('take no gate', async () => {
    const workflow = await newWorkflow(rows);
    expectRefusal(
      await workflow.send('PUT', '', { ...rows, thresholds: { auto_publish: { x: 0.5 } } }),
      422,
      'no confidence',
    );
  });
});
