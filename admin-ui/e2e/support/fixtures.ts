import { test as base, expect } from '@playwright/test';
import { Api } from './api';
import { LAN_HOST, Site } from './site';

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Records what must never happen on any page: a script error, or a call to another host. */
async function watch(context, siteUrl, faults) {
  context.on('weberror', (error) => faults.push(`Script error: ${error.error().stack}`));
  context.on('console', (message) => {
    // The browser logs every refused request, and tests provoke those on purpose.
    if (message.type() !== 'error' || message.text().startsWith('Failed to load resource')) return;
    faults.push(`Console error: ${message.text()}`);
  });
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (/^https?:/.test(protocol) && origin !== siteUrl) faults.push(`Request to ${origin}`);
  });
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`${event.violatedDirective} blocked ${event.blockedURI}`),
    ),
  );
}

/**
 * All tests share one site, so each makes the orders that it changes. A file that needs its own
 * says `test.use({ siteOptions: { orders: 1200 } })`.
 */
export const test = base.extend({
  siteOptions: [{}, { scope: 'worker', option: true }],

  site: [
    async ({ siteOptions }, use) => {
      const site = await Site.open(siteOptions);
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ site }, use) => use(site.url),

  api: ({ site }, use) => use(new Api(site.url)),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  /** The plain `page` is signed out. */
  context: async ({ context, site, faults }, use) => {
    await watch(context, site.url, faults);
    await use(context);
  },

  /**
   * `signIn('finance', '/orders')` gives a page in that person's own browser. The demo's usernames
   * are the role names. Further options, such as `PHONE`, go to the browser context.
   * `overLan` reaches the site as a factory does, by an address that is no secure context.
   */
  signIn: async ({ browser, site, api, faults }, use) => {
    const contexts = [];
    await use(async (username, path = '/', { password, overLan, ...options } = {}) => {
      const origin = overLan ? site.url.replace('127.0.0.1', LAN_HOST) : site.url;
      const { access, refresh } = await api.login(username, password);
      const localStorage = [
        { name: 'access_token', value: access },
        { name: 'refresh_token', value: refresh },
      ];
      const storageState = { cookies: [], origins: [{ origin, localStorage }] };
      const context = await browser.newContext({ ...options, baseURL: origin, storageState });
      contexts.push(context);
      await watch(context, origin, faults);
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
