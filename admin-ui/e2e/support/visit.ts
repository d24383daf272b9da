import { expect } from '@playwright/test';
import { button, field } from './screen';

export const heading = (page, name) => page.getByRole('heading', { level: 1, name });

export const menuLinks = (page) =>
  page.getByRole('navigation', { name: '主导航' }).getByRole('link');

/** Goes to an address as the back button would, which spares loading the application again. */
export async function visit(page, path) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

export async function logIn(page, username, password) {
  await field(page, '用户名').fill(username);
  await field(page, '密码').fill(password);
  await button(page, '登录').click();
}
