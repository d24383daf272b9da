import { expect } from '@playwright/test';
import { button, field } from './screen';

/** One product type's line in a dialog's table of effects, cell by cell. */
export const expectEffect = (form, type, cells) =>
  expect(
    form
      .getByRole('table', { name: '对库存的影响' })
      .getByRole('row', { name: type })
      .getByRole('cell'),
  ).toHaveText(cells);

/** Gives the reason, confirms, and waits until the dialog has gone. */
export async function confirmWith(form, reason, label) {
  await field(form, '原因').fill(reason);
  await button(form, label).click();
  await expect(form).toBeHidden();
}

/** An order of 10 frames and 10 leaves, with all frames and 5 leaves in, and one truck gone. */
export async function partlyShipped(api, project) {
  const order = await api.createOrder(project, { status: 'in_production' });
  await api.receive(order, { door_frame: 10, door_leaf: 5 });
  const { batch } = await api.decide(
    await api.askToShip(order, { door_frame: 6, door_leaf: 2 }),
    'approved',
  );
  return { order, batch };
}
