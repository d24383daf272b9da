import compat from '@mdn/browser-compat-data';
import { isTooNew } from '../../../scripts/oldest-browsers.mjs';

/** `[owner, member]` for all that the oldest browsers lack. With no member, the owner is lacking. */
const LACKING = Object.entries({ ...compat.api, ...compat.javascript.builtins }).flatMap(
  ([owner, feature]) =>
    isTooNew(feature)
      ? [[owner]]
      : Object.keys(feature)
          .filter((member) => member !== owner && isTooNew(feature[member]))
          .map((member) => [owner, member.replace(/_static$/, '')]),
);

function remove(lacking) {
  const scope = { TypedArray: Object.getPrototypeOf(Int8Array), Window: globalThis };
  for (const [name, member] of lacking) {
    if (!member) Reflect.deleteProperty(globalThis, name);
    const owner = scope[name] ?? globalThis[name];
    if (!member || !owner) continue;
    for (const holder of [owner, owner.prototype ?? {}]) Reflect.deleteProperty(holder, member);
  }
}

const REMOVAL = `(${remove})(${JSON.stringify(LACKING)});`;

/** Loads the page again without those features. Counts the workers that lost them too. */
export async function makeOld(page) {
  const stripped = { workers: 0 };
  const serve = (route, body) => route.fulfill({ body, contentType: 'text/javascript' });
  await page.addInitScript(REMOVAL);
  await page.context().route('**/removal.js', (route) => {
    stripped.workers++;
    return serve(route, REMOVAL);
  });
  await page
    .context()
    .route('**/{sheet,pdf}.worker-*.js', async (route) =>
      serve(route, `import '/removal.js';${await (await route.fetch()).text()}`),
    );
  await page.reload();
  return stripped;
}
