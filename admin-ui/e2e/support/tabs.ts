import { recordToasts } from './toasts';

/** What a test may do to a browser that cannot be undone, so that the browser is not used again. */
const LASTING = {
  page: ['addInitScript', 'addLocatorHandler', 'emulateMedia', 'exposeFunction', 'setViewportSize'],
  context: ['addInitScript', 'grantPermissions', 'newCDPSession', 'route', 'setOffline'],
  clock: ['fastForward', 'install', 'pauseAt', 'runFor', 'setFixedTime', 'setSystemTime'],
};

/** An address of the site that runs no script. */
const RESTING_PLACE = '/api/health/';

/** Reports what must never happen on any page: a script error, or a call to another host. */
export async function watch(context, siteUrl, report) {
  context.on('weberror', (error) => report(`Script error: ${error.error().stack}`));
  context.on('console', (message) => {
    // The browser logs every refused request, and tests provoke those on purpose.
    if (message.type() !== 'error' || message.text().startsWith('Failed to load resource')) return;
    report(`Console error: ${message.text()}`);
  });
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (/^https?:/.test(protocol) && origin !== siteUrl) report(`Request to ${origin}`);
  });
  await context.addInitScript(recordToasts);
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`${event.violatedDirective} blocked ${event.blockedURI}`),
    ),
  );
}

/** One person's browser, with one page. */
class Tab {
  page;
  report;
  private devtools;
  private isSpent = false;

  constructor(readonly kind: string) {}

  async open(browser, options) {
    const context = await browser.newContext(options);
    await watch(context, options.baseURL, (fault) => this.report(fault));
    this.page = await context.newPage();
    this.devtools = await context.newCDPSession(this.page);
    await this.page.goto(RESTING_PLACE);

    const owners = { page: this.page, context, clock: context.clock };
    for (const [name, owner] of Object.entries(owners)) {
      for (const method of LASTING[name]) {
        const original = owner[method].bind(owner);
        owner[method] = (...args) => ((this.isSpent = true), original(...args));
      }
    }
  }

  get isReusable() {
    return !this.isSpent && !this.page.isClosed() && this.page.context().pages().length === 1;
  }

  /** Leaves nothing of a test but the downloaded and compiled script. */
  async wipe() {
    await this.page.unrouteAll({ behavior: 'ignoreErrors' });
    this.page.removeAllListeners('request');
    await this.page.goto(RESTING_PLACE);
    await this.page.evaluate(() => [localStorage, sessionStorage].forEach((one) => one.clear()));
    await this.devtools.send('Page.resetNavigationHistory');
  }
}

/** Browsers kept from test to test: a new one takes three times as long to show its first page. */
export class Tabs {
  private idle: Tab[] = [];
  private lent: Tab[] = [];

  constructor(private browser) {}

  /** A page of the site with empty storage. The options are those of a browser context. */
  async lend(options, report) {
    const kind = JSON.stringify(options);
    const kept = this.idle.find((one) => one.kind === kind);
    const tab = Object.assign(kept ?? new Tab(kind), { report });
    this.idle = this.idle.filter((one) => one !== tab);
    this.lent.push(tab);
    if (!kept) await tab.open(this.browser, options);
    return tab.page;
  }

  async takeBackAll() {
    for (const { page } of this.lent.toReversed()) await this.takeBack(page);
  }

  /** A test may do this early, so that the next person gets the same browser. */
  async takeBack(page) {
    const tab = this.lent.find((one) => one.page === page);
    this.lent = this.lent.filter((one) => one !== tab);
    if (!tab.isReusable) return page.context().close();
    await tab.wipe();
    this.idle.unshift(tab);
  }
}
