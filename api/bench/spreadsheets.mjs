import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { percentile } from './measure.mjs';

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const MODULES = [
  'worker/tasks',
  'orders/merge-orders',
  '../features/orders/list/order-export',
  'fixtures/build-xlsx',
];
const RUNS = 5;

/** The code that the browser's worker runs, bundled for Node. */
async function loadSpreadsheetCode(outDir) {
  const input = MODULES.map((name) => fromRoot(`admin-ui/src/spreadsheets/${name}.ts`));
  const names = { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' };
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: { '@': fromRoot('admin-ui/src'), '@contract': fromRoot('api/contract/index.ts') },
    },
    ssr: { noExternal: true },
    build: { ssr: true, outDir, rolldownOptions: { input, output: names } },
  });
  const load = (name) => import(pathToFileURL(join(outDir, `${name.split('/').at(-1)}.mjs`)).href);
  return Object.assign({}, ...(await Promise.all(MODULES.map(load))));
}

const controls = { signal: new AbortController().signal, onProgress() {} };

/** Copies what goes in and out, as a message to and from the worker does. */
const asInWorker = (runTask) => async (name, input) =>
  structuredClone(await runTask(name, structuredClone(input)));

function mergeWork(code, count) {
  const sheets = Array.from({ length: count }, (_, at) =>
    code.buildCuttingSheet(`${at} 号楼`, 200),
  );
  const files = sheets.map((_, url) => ({
    orderNumber: `FD20260301-${url}`,
    projectName: '滨江花园',
    name: '下料单.xlsx',
    url,
  }));
  const tools = { ...controls, run: asInWorker(code.runTask), fetchFile: async (at) => sheets[at] };
  return async () => {
    const { mergedCount } = await code.mergeOrders(files, tools);
    if (mergedCount !== count) throw new Error(`Merged ${mergedCount} of ${count} sheets`);
  };
}

function exportWork(code, count) {
  const orders = Array.from({ length: count }, (_, id) => ({
    id,
    order_number: `FD20260301-${id}`,
    project_name: `滨江花园 ${id} 号楼`,
    ordered_by: '王芳',
    order_items: [{ product_type: { display_name: '门框' }, quantity: 1 + (id % 90) }],
    total_quantity: 1 + (id % 90),
    user: { username: 'wangfang', full_name: '王芳' },
    status: 'in_production',
    created_at: new Date(Date.UTC(2024, 0, 1) + id * 3_000_000).toISOString(),
    review_date: new Date(Date.UTC(2024, 0, 2) + id * 3_000_000).toISOString(),
    review_notes: '审核通过',
  }));
  const fetchPage = async (page, size) => ({
    data: orders.slice((page - 1) * size, page * size),
    total: count,
  });
  const table = { sheetName: '订单列表', columns: code.ORDER_COLUMNS, timeZone: 'Asia/Shanghai' };
  return async () => {
    const rows = await code.collectOrderRows(fetchPage, controls);
    if (rows.length !== count) throw new Error(`Exported ${rows.length} of ${count} orders`);
    await asInWorker(code.runTask)('writeTable', { ...table, rows });
  };
}

async function cpuMs(work, times) {
  const start = process.cpuUsage();
  for (let done = 0; done < times; done++) await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / times;
}

async function measure(name, workOf, size) {
  const [tenth, full] = [workOf(size / 10), workOf(size)];
  await full();
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    // Ten tenths in a row, so that both sizes pay for collecting their own garbage.
    runs.push({ tenth: await cpuMs(tenth, 10), full: await cpuMs(full, 1) });
  }
  const tenthMs = percentile(
    runs.map((run) => run.tenth),
    0.5,
  );
  const fullMs = percentile(
    runs.map((run) => run.full),
    0.5,
  );
  return {
    Job: name,
    'A tenth (ms)': tenthMs,
    'Whole (ms)': fullMs,
    'Ratio (limit 12)': fullMs / tenthMs,
  };
}

/** CPU time of each job, and of a tenth of it. */
export async function benchSpreadsheets() {
  const outDir = await mkdtemp(join(tmpdir(), 'doorflow-bench-'));
  try {
    const code = await loadSpreadsheetCode(outDir);
    return [
      await measure('Merge 100 sheets of 200 rows', (count) => mergeWork(code, count), 100),
      await measure('Export 20,000 orders', (count) => exportWork(code, count), 20_000),
    ];
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}
