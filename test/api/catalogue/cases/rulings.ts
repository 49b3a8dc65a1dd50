import { expect } from 'vitest';
import { fingerprint, writeKey } from '../../../../src/engine/canonical.ts';
import { compileSetup } from '../../../../src/engine/compile-setup.ts';
import { readKey } from '../../../../src/intake/read-key.ts';
import { counted, refused, warned } from '../checks.ts';
import { at, CONFIG, given, KEY, keyWith, plain, runWith } from '../scene.ts';

const rule = (scene, ruling, id = 'A') =>
  scene.send('POST', '/rulings', { rulings: [{ id, output: 'topics', value: 'z', ruling }] });
const answerOfA = (topics) => ({ data: [{ id: 'A', expected: { topics } }, { id: 'B' }] });
const asUpload = (rows) => ({ bytes: Buffer.from(JSON.stringify(rows)), contentType: 'application/json' });
const erase = (scene, id) => scene.send('DELETE', `/keys/current/records/${id}`);
/** The first key's fingerprint is the same in every workflow. */
const FIRST = fingerprint(writeKey(compileSetup(CONFIG), (await readKey(compileSetup(CONFIG), asUpload(KEY))).key));

export default {
  gaps_are_candidates: counted(
    given({ allowed_values: { topics: ['w', 'x', 'y', 'z'] } })
      .run(runWith({ topics: ['x', 'z', 'made up', at('w', 0.9, { inherited_from: 'x' })] }))
      .get('/key-gaps?runs=r'),
    { data: [{ id: 'A', value: 'z' }] },
  ),
  bad_ruling: refused(422, 'C', (id) => rule(plain, 'add', id), 'C', 'B'),
  ruling_repeated: counted(rule(rule(plain, 'add'), 'add').get('/keys/current/records'), answerOfA(['x', 'z'])),
  latest_ruling_stands: counted(rule(rule(plain, 'add'), 'reject').get('/keys/current/records'), answerOfA(['x'])),
  pending_keeps: counted(rule(rule(plain, 'add'), 'pending').get('/keys/current/records'), answerOfA(['x', 'z'])),
  edit_conflict: refused(
    409,
    'changed topics to "x", "z"',
    (id) =>
      rule(plain, 'add').send('POST', '/rulings', {
        rulings: [{ id, ruling: 'set_route', value: 'BLOCK' }],
        based_on: FIRST,
      }),
    'A',
    'B',
  ),
  last_key_record: refused(409, 'no record', (id) => erase(erase(plain, 'A'), id), 'B', 'A'),
  fields_erased: {
    action: 'tidies',
    async check(code, team) {
      const notesAfterErasing = async (id) =>
        (
          await erase(plain.run(runWith({ prompt: 'Sort this' })), id)
            .get('/runs/r')
            .play(team)
        ).body.notes;
      expect(await notesAfterErasing('A')).toMatchObject([{ code }]);
      expect(await notesAfterErasing('B')).toEqual([]);
    },
  },
  erased_not_restored: warned(
    (id) => erase(plain.key([...KEY, { ...KEY[0], id: 'C' }]), id).send('POST', `/keys/${FIRST}/restore?reason=Back`),
    'A',
    'C',
  ),
  erased_record_returned: warned((id) => erase(plain, 'A').key(keyWith({ id })), 'A', 'C'),
};
