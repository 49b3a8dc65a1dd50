// Runs Node with each list of arguments in turn, round after round, and prints every time in milliseconds.
// Forking the benchmark's own large process would add the same long wait to each, and flatter their ratio.
const { spawnSync } = require('node:child_process');

const { commands, rounds } = JSON.parse(process.argv[2]);
const times = commands.map(() => []);
for (let round = 0; round < rounds; round++)
  for (const [i, args] of commands.entries()) {
    const started = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args);
    times[i].push(performance.now() - started);
    if (status !== 0 && status !== 1) throw new Error(`${args[0]} failed: ${stderr}`);
  }
console.log(JSON.stringify(times));
