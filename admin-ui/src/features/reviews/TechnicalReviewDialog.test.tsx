import { button, chooseFile, click, expectText, field, press, showForm } from '@test/forms';
import { FRAME, item, orderIn } from '@test/records';
import { TechnicalReviewDialog } from './TechnicalReviewDialog';

const showApproval = () =>
  showForm(
    'technician',
    <TechnicalReviewDialog order={orderIn('pending', [item(FRAME, 10)])} approve />,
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
