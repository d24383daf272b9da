import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.mjs';
import { DOORFLOW } from '../../scripts/set-up.mjs';
import { clientOf } from './client.mjs';
import { declaredPaths } from './declared-pages.mjs';
import { percentile, printTable } from './measure.mjs';
import { openOrder } from './operations.mjs';
import { loadPage, tokensOf } from './page-load.mjs';
import { loadSite } from './servers.mjs';

/** Enough to fill the first page of every queue. */
const OPEN_ORDERS = 154;

/** These have a target, so each is opened several times, and the median counts. */
const BUSY_PAGES = ['/orders/:id', '/warehouse', '/outbound'];
const ROUNDS = 5;

/** Gives each path an address, with a record of the demo where it needs one. */
async function addressesOn(send) {
  const first = async (status) =>
    (await send('GET', `orders/all/?status=${status}`)).json().results.at(-1);
  const shipping = await first('partial_outbound');
  const rejected = await first('technically_rejected');
  const batchId = shipping.outbound_batches[0].id;
  const idOf = (path) => {
    if (path.startsWith('/customers/')) return shipping.customer_id;
    if (path.startsWith('/outbound-batches/')) return batchId;
    return path.endsWith('/edit') ? rejected.id : shipping.id;
  };
  return (path) =>
    path === '/outbound-batches/print' ? `${path}?ids=${batchId}` : path.replace(':id', idOf(path));
}

/** Serves a site with open orders to an admin. `cleanUps` is told how to remove it. */
async function openSite(orders, program, cleanUps) {
  const site = await loadSite('sqlite', orders, program);
  cleanUps.unshift(site.remove);
  const { url, stop } = await site.startDoorflow();
  cleanUps.unshift(stop);
  const tokens = await tokensOf(url, 'admin');
  const send = clientOf(url, tokens.access);
  const addressOf = await addressesOn(send);
  for (let order = 0; order < OPEN_ORDERS; order++) await openOrder(send, order);
  return { url, tokens, addressOf };
}

function medianOf(loads) {
  const middle = (figure) =>
    percentile(
      loads.map((load) => load[figure]),
      0.5,
    );
  return loads[0] && Object.fromEntries(Object.keys(loads[0]).map((key) => [key, middle(key)]));
}

/** A page's figures on each site. The sites take turns, since a machine's speed drifts. */
async function measurePage(browser, sites, path) {
  const loads = sites.map(() => []);
  for (let round = 0; round < (BUSY_PAGES.includes(path) ? ROUNDS : 1); round++) {
    for (const [index, site] of sites.entries())
      loads[index].push(await loadPage(browser, site, site.addressOf(path)));
  }
  return loads.map(medianOf);
}

const ownRow = ({ path, small, large }) => ({
  Page: path,
  'Script files': large.files,
  'Gzip (kB)': large.kB,
  'Main thread (ms)': large.mainThreadMs,
  'Shown after (ms)': large.shownMs,
  'Main thread with a tenth of the orders (ms)': small.mainThreadMs,
  'Shown after, with a tenth (ms)': small.shownMs,
});

const releaseRow = ({ path, large, released }) => ({
  Page: path,
  "The release's script files": released.files,
  "The release's gzip (kB)": released.kB,
  "The release's main thread (ms)": released.mainThreadMs,
  "Main thread ÷ the release's": large.mainThreadMs / released.mainThreadMs,
  "Shown after ÷ the release's": large.shownMs / released.shownMs,
});

/** For each path, its figures with each of these builds. */
async function measureAll(browser, paths, orders, programs) {
  const cleanUps = [];
  try {
    const sites = [];
    for (const program of programs) sites.push(await openSite(orders, program, cleanUps));
    const figures = [];
    for (const path of paths) figures.push(await measurePage(browser, sites, path));
    return figures;
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

/** Opens every page with an empty cache. `release` is the path of a release's built `main.js`. */
export async function benchPages({ release, orders = 100_000 }) {
  const executablePath = findChromium();
  if (!executablePath) return console.log('\nLeft out: pages (no Chromium).');
  const browser = await chromium.launch({ executablePath });
  try {
    const paths = await declaredPaths(browser);
    const atSmall = await measureAll(browser, paths, orders / 10, [DOORFLOW]);
    const atLarge = await measureAll(browser, paths, orders, [DOORFLOW, release].filter(Boolean));
    const pages = atLarge.map(([large, released], index) => ({
      path: paths[index],
      small: atSmall[index][0],
      large,
      released,
    }));
    const title = `Pages with an empty cache, at ${orders.toLocaleString('en')} orders`;
    printTable(title, pages.map(ownRow));
    const inRelease = pages.filter(({ released }) => released);
    if (release) printTable('Pages beside the release', inRelease.map(releaseRow));
  } finally {
    await browser.close();
  }
}
