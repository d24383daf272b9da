import { test as base, expect } from '@playwright/test';
import { Api } from './api';
import { LAN_HOST, Site } from './site';
import { Tabs, watch } from './tabs';

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * Each file starts on fresh demo data, which its tests share. A file that needs more says
 * `test.use({ siteOptions: { orders: 1200 } })`.
 */
export const test = base.extend({
  siteOptions: [{}, { option: true }],

  workerSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
    async ({}, use) => {
      const site = new Site();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],

  tabs: [({ browser }, use) => use(new Tabs(browser)), { scope: 'worker' }],

  site: async ({ workerSite, siteOptions }, use, { file }) => {
    await workerSite.prepareFor(file, siteOptions);
    await use(workerSite);
  },

  baseURL: ({ site }, use) => use(site.url),

  api: ({ site }, use) => use(new Api(site.url)),

  // eslint-disable-next-line no-empty-pattern -- as above
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  /** The plain `page` is signed out. */
  context: async ({ context, site, faults }, use) => {
    await watch(context, site.url, (fault) => faults.push(fault));
    await use(context);
  },

  /**
   * `signIn('finance', '/orders')` gives a page in that person's own browser. The demo's usernames
   * are the role names. Further options, such as `PHONE`, go to the browser context.
   * `overLan` reaches the site as a factory does, by an address that is no secure context.
   */
  signIn: async ({ tabs, site, api, faults }, use) => {
    await use(async (username, path = '/', { password, overLan, ...options } = {}) => {
      const baseURL = overLan ? site.url.replace('127.0.0.1', LAN_HOST) : site.url;
      const page = await tabs.lend({ ...options, baseURL }, (fault) => faults.push(fault));
      await page.evaluate(
        ({ access, refresh }) => {
          localStorage.setItem('access_token', access);
          localStorage.setItem('refresh_token', refresh);
        },
        await api.login(username, password),
      );
      await page.goto(path);
      return page;
    });
    await tabs.takeBackAll();
  },
});
