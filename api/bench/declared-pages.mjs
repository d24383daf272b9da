import { join } from 'node:path';
import { build } from 'rolldown';
import { ROOT } from '../../scripts/set-up.mjs';

/**
 * The path of each page that the UI's features declare, less those that only redirect. The
 * declarations need a browser to run in, but not the pages that they load on demand.
 */
export async function declaredPaths(browser) {
  const { output } = await build({
    input: join(ROOT, 'admin-ui/src/app/allFeatures.ts'),
    tsconfig: join(ROOT, 'admin-ui/tsconfig.json'),
    treeshake: { moduleSideEffects: false },
    moduleTypes: { '.css': 'empty' },
    plugins: [{ name: 'no-pages', resolveDynamicImport: () => false }],
    logLevel: 'silent',
    output: { format: 'iife', name: 'features' },
    write: false,
  });
  const page = await browser.newPage();
  // A blank page may not use the real storage, where the declarations look for a sign-in.
  const paths = await page.evaluate(`{
    const localStorage = { getItem: () => null };
    ${output[0].code}
    features.PAGES.filter((page) => !page.redirectTo).map((page) => page.path);
  }`);
  await page.close();
  return paths;
}
