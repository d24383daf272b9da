import { setTimeout as pause } from 'node:timers/promises';
import { clientOf } from './client.mjs';

const QUIET_MS = 250;
const GIVE_UP_MS = 120_000;

export async function tokensOf(url, username) {
  const login = { username, password: 'doorflow-demo' };
  return (await clientOf(url)('POST', 'users/login/', login)).json();
}

/* global document, MutationObserver, window */
function noteChanges() {
  new MutationObserver(() => (window.changedAt = performance.now())).observe(document, {
    childList: true,
    subtree: true,
  });
  // A page that prints by itself would wait for the dialog.
  window.print = () => undefined;
}

/** Waits for the browser to be idle, and says when the page last changed, unless it is loading. */
async function shownAt() {
  await new Promise((resolve) => window.requestIdleCallback(resolve));
  const isLoading =
    !document.querySelector('main') || document.querySelector('[aria-label=加载中]');
  return isLoading ? undefined : window.changedAt;
}

/** A page shows its work at its last change before it falls quiet, with no request under way. */
async function untilShown(page, underWay) {
  let before;
  for (const end = Date.now() + GIVE_UP_MS; Date.now() < end; await pause(QUIET_MS)) {
    const at = underWay.size === 0 ? await page.evaluate(shownAt) : undefined;
    if (at && at === before && underWay.size === 0) return at;
    before = at;
  }
  throw new Error(`${page.url()} did not finish loading`);
}

function scriptSizes() {
  return performance
    .getEntriesByType('resource')
    .filter(({ name }) => name.endsWith('.js'))
    .map((script) => script.encodedBodySize);
}

/** Opens an address, signed in and with an empty cache. Gives nothing if there is no such page. */
export async function loadPage(browser, { url, tokens }, address) {
  // A spinner that turns would cost more, the busier the machine is.
  const page = await browser.newPage({
    viewport: { width: 1366, height: 800 },
    reducedMotion: 'reduce',
  });
  try {
    page.setDefaultTimeout(GIVE_UP_MS);
    await page.goto(`${url}/favicon.svg`);
    await page.evaluate(({ access, refresh }) => {
      localStorage.setItem('access_token', access);
      localStorage.setItem('refresh_token', refresh);
    }, tokens);
    await page.addInitScript(noteChanges);
    const underWay = new Set();
    page.on('request', (request) => underWay.add(request));
    page.on('requestfinished', (request) => underWay.delete(request));
    page.on('requestfailed', (request) => underWay.delete(request));

    // The thread's CPU time, which other work on the machine does not lengthen.
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Performance.enable');
    const threadMs = async () => {
      const { metrics } = await devTools.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
    };
    const began = await threadMs();
    await page.goto(url + address);
    const shownMs = await untilShown(page, underWay);
    const mainThreadMs = (await threadMs()) - began;

    const title = await page.title();
    if (title.includes('页面未找到')) return undefined;
    const sizes = await page.evaluate(scriptSizes);
    const kB = sizes.reduce((sum, bytes) => sum + bytes) / 1000;
    return { files: sizes.length, kB, mainThreadMs, shownMs };
  } finally {
    await page.close();
  }
}
