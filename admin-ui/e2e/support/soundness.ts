import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const UNTRANSLATED = /\b(ra|resources)\.[a-z_-]+\.[a-z_]+|\bundefined\b|\bNaN\b|\[object /;

/** Waits until nothing loads or fades, since axe would measure a colour halfway there. */
export async function settle(page) {
  await expect(page.getByRole('progressbar', { name: '加载中' })).toHaveCount(0);
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => animation.playState !== 'running'),
  );
}

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds in a part of the page. Axe is large, so it goes into a page only once. */
export async function violationsIn(page, selector) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(
    async (part) =>
      (await window.axe.run(part, { resultTypes: ['violations'], reporter: 'no-passes' }))
        .violations,
    selector,
  );
}

/** No untranslated key, no serious axe finding, and no sideways scrolling of the whole page. */
export async function expectSound(page) {
  await settle(page);
  const markup = await page.locator('body').innerHTML();
  expect(markup.replace(/ (class|id|for)="[^"]*"/g, '')).not.toMatch(UNTRANSLATED);

  const serious = (await violationsIn(page, 'html'))
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  expect(serious, page.url()).toEqual([]);
  await expectNoOverflow(page);
}

export const expectNoOverflow = (page) =>
  expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), page.url())
    .toBeLessThanOrEqual(page.viewportSize().width);
