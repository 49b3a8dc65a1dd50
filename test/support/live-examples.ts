import type { Send } from './examples.ts';
import { fixture } from './fixtures.ts';

/** The tour's chapter on live traffic. Only one record goes out, so that no answer depends on the draw. */
export async function watchLiveTraffic(send: Send): Promise<void> {
  const [, record] = fixture('shapes/run.json');
  const post = (id: string, route: string) =>
    send('postLive', { query: 'version=v1', body: [{ ...record, id, route }] });
  await post('T-2000', 'ESCALATE');
  await post('T-2001', 'ANSWER');
  await send('drawRound', { body: { size: 50 } });
  for (const read of ['getLive', 'listRounds', 'listDrawnRecords', 'takeNextCheck'])
    await send(read, { at: { number: '1' } });
  await send('listDrawnRecords', { at: { number: '1' }, query: 'format=csv' });
  await send('postChecks', { body: { checks: [{ id: 'T-2001', verdict: 'fine' }] } });
  for (const read of ['listChecks', 'getLiveRecord', 'getStatement', 'listAlerts'])
    await send(read, { at: { record: 'T-2001' } });
  const { id } = await send<{ id: string }>('shareStatement');
  await send('listStatementShares');
  await send('revokeStatementShare', { at: { id } });
  for (const _ of ['added', 'unchanged']) await send('addChecksToKey');
  await send('eraseLiveInput', { at: { record: 'T-2001' } });
}
