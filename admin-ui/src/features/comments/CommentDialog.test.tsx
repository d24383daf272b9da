import { expectText, fillIn, press, sentTo, showForm } from '@test/forms';
import { orderIn, PERSON } from '@test/records';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import CommentDialog from './CommentDialog';
import { OpenMentions } from './OpenMentions';

const [LINA, WEI, OTHER_WEI] = [
  ['李娜', 'lina'],
  ['张伟', 'zw1'],
  ['张伟', 'zw2'],
].map(([full_name, username], index) => ({ id: index + 2, full_name, username }));
const getColleagues = [PERSON, LINA, WEI, OTHER_WEI].map((person) => ({
  ...person,
  role_display_names: ['技术员'],
}));
const ORDER = orderIn('pending', []);
const ASKED = {
  ...ORDER,
  open_mentions: [LINA, WEI].map((by, index) => ({
    kind: 'question',
    user: PERSON,
    addressee: PERSON,
    by,
    created_at: ORDER.created_at,
    sequence: 7 + index,
  })),
};

const showDialog = (order) =>
  showForm('order_clerk', <CommentDialog order={order} />, { getColleagues });

test('shows who will be reminded, and questions an @ that names nobody', async () => {
  const { addComment } = await showDialog(ORDER);
  await expectText('这条留言不会提醒任何人');
  await fillIn({ 留言内容: '@李那 请看' });
  await press('发送');
  await expectText(/请核对.*“@李那”不是在职同事的姓名/);
  await press('返回修改');
  await fillIn({ 留言内容: '@ 李娜 请看' });
  await expectText('将提醒：李娜。');
  await press('发送');
  expect((await sentTo(addComment)).mention_ids).toEqual([LINA.id]);
});

test('an answer goes to every asker, and says which questions were seen', async () => {
  const { addComment } = await showDialog(ASKED);
  await expectText('将提醒：李娜、张伟（zw1）。');
  await fillIn({ 留言内容: '子母门' });
  await press('发送');
  expect((await sentTo(addComment)).seen).toBe(8);
});

test('two colleagues of one name are told apart', async () => {
  await showDialog(ORDER);
  await expectText('不会提醒任何人');
  fireEvent.mouseDown(screen.getByRole('combobox'));
  await expectText('李娜（技术员）张伟（zw1，技术员）张伟（zw2，技术员）');
});

test('a question cannot be dismissed before its text has come', async () => {
  await showForm('order_clerk', <OpenMentions order={ASKED} />, { getColleagues });
  expect(screen.getByText('知道了，不用回复')).toBeDisabled();
});

test('a dismissal says which questions were seen', async () => {
  const answers = { getColleagues, getEventsUpTo: [] };
  const { dismissMention } = await showForm('order_clerk', <OpenMentions order={ASKED} />, answers);
  await waitFor(() => expect(screen.getByText('知道了，不用回复')).toBeEnabled());
  await press('知道了，不用回复');
  expect(await sentTo(dismissMention)).toEqual({ id: ORDER.id, seen: 8 });
});
