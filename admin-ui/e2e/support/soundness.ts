import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const UNTRANSLATED = /\b(ra|resources)\.[a-z_-]+\.[a-z_]+|\bundefined\b|\bNaN\b|\[object /;

/** Waits until nothing loads or fades, since axe would measure a colour halfway there. */
export async function settle(page) {
  await expect(page.getByRole('progressbar', { name: '加载中' })).toHaveCount(0);
  await page.waitForFunction(() =>
    document.getAnimations().every((animation) => animation.playState !== 'running'),
  );
}

/** No untranslated key, no serious axe finding, and no sideways scrolling of the whole page. */
export async function expectSound(page) {
  await settle(page);
  const markup = await page.locator('body').innerHTML();
  expect(markup.replace(/ (class|id|for)="[^"]*"/g, '')).not.toMatch(UNTRANSLATED);

  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  expect(serious, page.url()).toEqual([]);
  await expectNoOverflow(page);
}

export const expectNoOverflow = (page) =>
  expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), page.url())
    .toBeLessThanOrEqual(page.viewportSize().width);
