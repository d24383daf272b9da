import { ok } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();

const HALF_A_CHARACTER = /\p{Cs}/u;

test("a long reason is cut between characters in the warehouse's warning", async () => {
  const id = await factory.orderAt('in_production', { door_frame: 5 });
  const reason = `${'因'.repeat(199)}𠮷田要求`;
  const order_items = [{ product_type_name: 'door_frame', quantity: 6 }];
  const { change_warnings } = ok(await factory.amend(id, { order_items, reason })).order;
  expect(change_warnings).toEqual([expect.stringMatching(/因𠮷）$/u)]);
});

test('a refusal that quotes what was sent cuts it between characters', async () => {
  const filter = { [`a${'𠮷'.repeat(250)}`]: 1 };
  const code = `a${'𠮷'.repeat(50)}`;
  for (const { status, body } of [
    await factory.admin.list('orders', { filter }),
    await factory.admin.get('reports/labels/').query({ code }),
  ]) {
    expect([status, body.error]).toEqual([400, expect.stringContaining('𠮷𠮷')]);
    expect(body.error).not.toMatch(HALF_A_CHARACTER);
  }
});
