// The command's floor: read, parse and hash each file that is named.
const { createHash } = require('node:crypto');
const { readFileSync } = require('node:fs');

for (const path of process.argv.slice(2)) {
  const text = readFileSync(path, 'utf8');
  const parsed = path.endsWith('.csv') ? require('papaparse').parse(text, { header: true }).data : JSON.parse(text);
  console.log(createHash('sha256').update(text).digest('hex'), Object.keys(parsed).length);
}
