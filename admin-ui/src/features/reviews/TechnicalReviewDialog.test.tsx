import { button, chooseFile, click, expectText, field, press, sentTo, showForm } from '@test/forms';
import { FRAME, item, orderIn } from '@test/records';
import { screen } from '@testing-library/react';
import { TechnicalReviewDialog } from './TechnicalReviewDialog';

const showApproval = (more = {}) =>
  showForm(
    'technician',
    <TechnicalReviewDialog order={{ ...orderIn('pending', [item(FRAME, 10)]), ...more }} approve />,
  );

test('an approval needs the technical sheet', async () => {
  await showApproval();
  expect(button('确认通过')).toBeDisabled();
  await chooseFile('技术下料单', '技术下料单.xlsx');
  expect(button('确认通过')).toBeEnabled();
});

test("a rejection needs a reason, and does not take the approval's phrase for one", async () => {
  const { reviewTechnical } = await showApproval();
  expect(field('审核意见')).toHaveValue('技术审核通过，可以下单');
  await click(field('拒绝'));
  await press('确认拒绝');
  await expectText('技术审核拒绝时必须填写审核意见');
  expect(reviewTechnical).not.toHaveBeenCalled();
});

const REUSE = '沿用普通下料单，不另传文件';

test('reusing the ordinary sheet sends no file, even one that was chosen first', async () => {
  const { reviewTechnical } = await showApproval({ order_file_name: '下料单.xlsx' });
  await chooseFile('技术下料单', '技术下料单.xlsx');
  await click(field(REUSE));
  await press('确认通过');
  const sent = await sentTo(reviewTechnical);
  expect([sent.reuse_sheet, sent.technical_cutting_sheet]).toEqual([true, undefined]);
});

test.each([
  { order_file_name: '微信图片.jpg' },
  { order_file_name: '报价.xlsx', priced_sheets: ['order_file'] },
])('%j is not offered for reuse', async (sheet) => {
  await showApproval(sheet);
  expect(screen.queryByLabelText(REUSE)).toBeNull();
});
