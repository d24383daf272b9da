// npm run bench [-- sqlite mysql office routes writes pages jobs money import doors spreadsheets].
// With no part named, it runs them all. With --release=PATH, the sqlite, mysql, routes, writes and
// pages parts compare with that release's built main.js.
import { cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { setUp } from './set-up.mjs';

setUp();
const { benchDoors } = await import('../api/bench/doors.mjs');
const { benchEngine } = await import('../api/bench/engine.mjs');
const { benchImport } = await import('../api/bench/import.mjs');
const { benchJobs } = await import('../api/bench/jobs.mjs');
const { printTable } = await import('../api/bench/measure.mjs');
const { benchMoney } = await import('../api/bench/money.mjs');
const { benchPages } = await import('../api/bench/pages.mjs');
const { benchRoutes } = await import('../api/bench/routes.mjs');
const { benchSpreadsheets } = await import('../api/bench/spreadsheets.mjs');
const { benchWrites } = await import('../api/bench/writes.mjs');

const { values, positionals: named } = parseArgs({
  options: { release: { type: 'string' } },
  allowPositionals: true,
});
const wanted = (part) => named.length === 0 || named.includes(part);
const options = {
  withOfficeDay: wanted('office'),
  release: values.release && resolve(values.release),
};

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, ${memory}`);
const engines = process.env.TEST_MYSQL_URL ? ['sqlite', 'mysql'] : ['sqlite'];
for (const engine of engines.filter(wanted)) await benchEngine(engine, options);
if (wanted('spreadsheets')) printTable('Spreadsheets, CPU time', await benchSpreadsheets());
if (wanted('jobs')) for (const engine of engines) await benchJobs(engine);
if (wanted('import')) {
  const figures = [];
  for (const engine of engines) figures.push(...(await benchImport(engine)));
  printTable('Importing a factory, and one ten times its size', figures);
}
if (wanted('doors')) {
  const rows = [];
  for (const engine of engines) rows.push(...(await benchDoors(engine)));
  printTable('Door schedules', rows);
}
if (wanted('routes')) for (const engine of engines) await benchRoutes(engine, options);
if (wanted('writes')) for (const engine of engines) await benchWrites(engine, options);
if (wanted('pages')) await benchPages(options);
if (wanted('money')) for (const engine of engines) await benchMoney(engine);
if (!engines.includes('mysql')) console.log('\nLeft out: MySQL (set TEST_MYSQL_URL).');
