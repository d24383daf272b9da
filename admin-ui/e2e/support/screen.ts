import { expect } from '@playwright/test';
import { hasToasted } from './toasts';

// What a person looks for on a page, by the names that they read.

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const field = (scope, name) => scope.getByRole('textbox', { name, exact: true });

export const fileField = (scope, label) => scope.getByLabel(`${label}文件`, { exact: true });

export const section = (scope, name) => scope.getByRole('region', { name, exact: true });

export const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });

/** A table's row, or the card that stands for it on a phone. */
export const row = (scope, text) =>
  scope.getByRole('row').or(scope.getByRole('listitem')).filter({ hasText: text });

/** An alert within the scope. In a whole page, a toast that has just come and gone counts too. */
export function expectMessage(scope, text) {
  const alert = scope.getByRole('alert').filter({ hasText: text }).first();
  if (scope !== alert.page()) return expect(alert).toBeVisible();
  const wasShown = async () => (await hasToasted(scope, text)) || alert.isVisible();
  return expect.poll(wasShown, `the message ${text}`).toBe(true);
}

export const openFromMenu = (page, name) =>
  page.getByRole('navigation', { name: '主导航' }).getByRole('link', { name }).click();

export async function openTab(page, name) {
  await page.getByRole('tab', { name }).click();
  await expect(page.getByRole('tabpanel', { name })).toBeVisible();
}

/** Searches the open queue, since the row may be past its first page. */
export async function findInQueue(scope, text) {
  await scope.getByRole('searchbox').fill(text);
  await expect(scope.getByText('共 1 条')).toBeVisible();
  return row(scope, text);
}

/** Chooses from the order page's 更多操作 menu. */
export async function chooseAction(page, name) {
  await button(page, '更多操作').click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}
