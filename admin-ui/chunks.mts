// Left alone, the bundler writes a file for each set of pages and dialogs that share some code.
// That is over a hundred for an order's page, which HTTP/1.1 fetches six at a time. So small files
// are joined, wherever the requests that this saves outweigh the code that some pages do not need.
import { build } from 'vite';
import type { InlineConfig, Plugin, Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

/** One more file costs a browser about as much as this many characters of unminified code. */
const REQUEST_COST = 12_000;

/** It follows every sign-in, so it loads nothing that it does not need. */
const HOME_PAGE = 'features/dashboard/DashboardPage.tsx';

/** People open these all day, so each counts as ten of the other pages. */
const BUSY_PAGES = [
  HOME_PAGE,
  'features/orders/show/OrderShow.tsx',
  'features/orders/WithOrderActions.tsx',
  'features/batches/inbound/WarehousePage.tsx',
  'features/batches/outbound/OutboundPage.tsx',
];
const BUSY_WEIGHT = 10;

/** A file of the final build, with the pages that load it. */
interface Group {
  name: string;
  pages: Chunk[];
}

/** The graph of imports cannot show what a page loads, since an index leads to all that it exports. */
async function trialBuild(config: InlineConfig) {
  const { output } = (await build({
    ...config,
    configFile: false,
    logLevel: 'error',
    build: { ...config.build, write: false, minify: false },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  const named = (names: string[]) => chunks.filter(({ fileName }) => names.includes(fileName));

  /** A chunk and all that it imports, each after its own imports. */
  function loadedWith(chunk: Chunk, seen = new Set<Chunk>()): Chunk[] {
    if (seen.has(chunk)) return [];
    seen.add(chunk);
    return [...named(chunk.imports).flatMap((needed) => loadedWith(needed, seen)), chunk];
  }

  function chunkOf(file: string): Chunk {
    const isFile = (id: string) => id.endsWith(`/admin-ui/src/${file}`);
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some(isFile));
    if (!chunk) throw new Error(`chunks.mts names ${file}, which is not in the build`);
    return chunk;
  }

  return { named, loadedWith, chunkOf };
}

const covers = (group: Group, pages: Chunk[]) => pages.every((page) => group.pages.includes(page));

/**
 * Gives each chunk that a page loads a group. A chunk joins a group only if all of the group's pages
 * load what it imports anyway, so no page gains a file, and files never import each other in a circle.
 */
async function planGroups(config: InlineConfig) {
  const { named, loadedWith, chunkOf } = await trialBuild(config);
  // An old browser must run these before anything else, so they stay as they are.
  const early = ['main.tsx', 'polyfills.ts'].flatMap((file) => loadedWith(chunkOf(file)));
  const start = loadedWith(chunkOf('app/start.tsx')).filter((chunk) => !early.includes(chunk));
  const pages = named(start.flatMap(({ dynamicImports }) => dynamicImports));
  const home = chunkOf(HOME_PAGE);
  const busy = BUSY_PAGES.map(chunkOf);
  const weigh = (some: Chunk[]) =>
    some.reduce((sum, page) => sum + (busy.includes(page) ? BUSY_WEIGHT : 1), 0);

  const pagesOf = new Map<Chunk, Chunk[]>();
  for (const page of pages) {
    for (const chunk of loadedWith(page)) pagesOf.set(chunk, [...(pagesOf.get(chunk) ?? []), page]);
  }
  for (const chunk of [...early, ...start]) pagesOf.delete(chunk);

  const groups: Group[] = [
    { name: 'shared', pages },
    { name: 'not-home', pages: pages.filter((page) => page !== home) },
  ];
  const groupOf = new Map(start.map((chunk) => [chunk, { name: 'start', pages }]));
  // The most shared go first, so a chunk's imports have their groups before it does.
  for (const [chunk, users] of [...pagesOf].sort(([, a], [, b]) => b.length - a.length)) {
    const needed = named(chunk.imports).flatMap((one) => groupOf.get(one) ?? []);
    const [nearest] = groups
      .filter((group) => users.includes(home) || !group.pages.includes(home))
      .filter((group) => covers(group, users) && needed.every((one) => covers(one, group.pages)))
      .sort((a, b) => weigh(a.pages) - weigh(b.pages));
    const waste = nearest ? chunk.code.length * (weigh(nearest.pages) - weigh(users)) : Infinity;
    const own = { name: `${chunk.name}-${groups.length}`, pages: users };
    const group = nearest && waste <= REQUEST_COST * weigh(users) ? nearest : own;
    if (group === own) groups.push(own);
    groupOf.set(chunk, group);
  }
  return [...groupOf].map(([{ moduleIds }, group]) => ({
    moduleIds,
    name: group.name,
    isBusy: busy.some((page) => group.pages.includes(page)),
  }));
}

/** Chrome then compiles a file in the background as it arrives, not each function at its first call. */
const compileEarly = (names: Set<string>): Plugin => ({
  name: 'compile-early',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && names.has(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
});

/** The settings to add to `config`, so that each page loads a few files. */
export async function fewFiles(config: InlineConfig): Promise<InlineConfig> {
  const plan = await planGroups(config);
  const names = new Map(plan.flatMap(({ moduleIds, name }) => moduleIds.map((id) => [id, name])));
  const group: Rolldown.CodeSplittingGroup = {
    debugName: 'pages',
    name: (id) => names.get(id),
    includeDependenciesRecursively: false,
  };
  return {
    plugins: [compileEarly(new Set(plan.filter(({ isBusy }) => isBusy).map(({ name }) => name)))],
    build: { rolldownOptions: { output: { codeSplitting: { groups: [group] } } } },
  };
}
