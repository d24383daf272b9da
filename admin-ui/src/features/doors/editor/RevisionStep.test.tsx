import { BLANK_LINE } from '@/spreadsheets/schedule/read-row';
import { button, expectText, press, showForm } from '@test/forms';
import { FRAME, LEAF } from '@test/records';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { RevisionStep } from './RevisionStep';

const line = (mark, quantity, more = {}) => ({
  ...BLANK_LINE,
  mark,
  quantity,
  product_type_names: [FRAME.name],
  ...more,
});

async function showRevision(current, revised) {
  const onTake = jest.fn();
  const revision = {
    current: current.map((one, at) => ({ ...one, id: at + 11 })),
    revised,
    fields: ['mark', 'hand', 'quantity'],
  };
  await showForm(
    'order_clerk',
    <RevisionStep {...{ revision, onTake }} parts={[]} types={[FRAME, LEAF]} onBack={jest.fn()} />,
  );
  return async () => {
    await press('采用新表');
    return onTake.mock.calls[0][0].map(({ id, quantity }) => [id, quantity]);
  };
}

async function pair(row, choice) {
  const select = screen
    .getAllByLabelText('这一行是')
    .find((each) => row.test(each.closest('li').textContent));
  const { value } = within(select).getByText(choice);
  await act(async () => fireEvent.change(select, { target: { value } }));
}

test('two rows of one mark are asked about, and the nearest are those in the same order', async () => {
  const take = await showRevision(
    [line('FM1', 4), line('FM1', 6)],
    [line('FM1', 6), line('FM1', 8)],
  );
  expect(button('采用新表')).toBeDisabled();
  await press('其余都选最接近的原有行');
  expect(await take()).toEqual([
    [11, 6],
    [12, 8],
  ]);
});

test('a row that looks new can be said to be a line that is gone', async () => {
  const take = await showRevision([line('M1', 4, { hand: '左开' })], [line('FM乙1022', 4)]);
  await expectText('新增 1 行、删除 1 行');
  await press('对应错了？调整新旧行的对应');
  await pair(/^FM乙1022/, /原第 1 行：M1/);
  expect(await take()).toEqual([[11, 4]]);
});

test('a pairing that was certain can be changed, and the row that loses its line is asked about', async () => {
  const hands = (left, right) => [
    line('FM1', left, { hand: '左开' }),
    line('FM1', right, { hand: '右开' }),
  ];
  const take = await showRevision(hands(4, 6), hands(6, 4));
  await press('对应错了？调整新旧行的对应');
  await pair(/^FM1 左开 6/, /原第 2 行/);
  expect(button('采用新表')).toBeDisabled();
  await pair(/^FM1 右开 4/, /原第 1 行/);
  expect(await take()).toEqual([
    [12, 6],
    [11, 4],
  ]);
});
