import { counted, refused } from '../checks.ts';
import { at, given, plain, runWith } from '../scene.ts';

const rule = (scene, ruling, id = 'A') =>
  scene.send('POST', '/rulings', { rulings: [{ id, output: 'topics', value: 'z', ruling }] });
const answerOfA = (topics) => ({ data: [{ id: 'A', expected: { topics } }, { id: 'B' }] });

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
};
