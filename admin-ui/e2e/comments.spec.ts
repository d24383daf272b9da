import { pastePicture, pdf, photo, workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
import {
  button,
  chooseAction,
  dialog,
  expectMessage,
  field,
  fileField,
  row,
  section,
} from './support/screen';

const PROJECT = '留言与交接项目';

async function choose(scope, label, name) {
  await scope.getByRole('combobox', { name: label }).click();
  await scope.page().getByRole('option', { name }).click();
}

const expectPictureLoaded = (image) =>
  expect.poll(() => image.evaluate((element) => element.naturalWidth)).toBeGreaterThan(0);

test('a question is answered under the open review, and a colleague takes over', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder(PROJECT);
  const path = `/orders/${order.id}`;
  const technician = await signIn('technician', path);
  const review = dialog(technician, '技术审核通过');

  await test.step('the technician asks without deciding', async () => {
    await button(technician, '通过').click();
    await fileField(review, '技术下料单').setInputFiles(await workbook('技术下料单.xlsx'));
    await button(review, '先问一下').click();
    const comment = dialog(technician, '留言');
    await expect(comment).toContainText('王丽（下单员）');
    await button(comment, '发送').click();
    await expect(comment).toContainText('请填写留言');
    await field(comment, '留言内容').fill('子母门还是对开？@孙浩 也请看一下');
    await choose(comment, '提醒谁回复', '赵静');
    await pastePicture(field(comment, '留言内容'));
    await expect(comment).toContainText('截图.png');
    await button(comment, '发送').click();
    await expect(section(review, '留言')).toContainText('@王丽 @赵静 子母门还是对开？@孙浩');
  });

  await test.step('the clerk answers from her phone, with a photo and a contract', async () => {
    const clerk = await signIn('order_clerk', '/', { ...PHONE, overLan: true });
    await clerk.getByRole('group', { name: '待回复的留言' }).getByText(PROJECT).tap();
    const question = section(clerk, '待回复的留言');
    await expectPictureLoaded(question.getByAltText('截图.png'));
    await button(question, '回复').tap();
    const comment = dialog(clerk, '留言');
    await field(comment, '留言内容').fill('做子母门');
    const camera = clerk.waitForEvent('filechooser');
    await button(comment, '拍摄现场').tap();
    await (await camera).setFiles(photo('image.png'));
    await fileField(comment, '附件').setInputFiles([pdf('合同.pdf'), pdf('安装.exe')]);
    await expect(comment).toContainText('“安装.exe”：附件的文件类型不支持');
    await button(comment, '移除 安装.exe').tap();
    await button(comment, '发送').tap();
    await expect(await openSection(clerk, '时间线')).toContainText('附件：合同.pdf');
    await expect(question).toBeHidden();
  });

  await test.step('the answer reaches the dialog, which is not stale', async () => {
    await expect(section(review, '留言')).toContainText('做子母门');
    await review.getByAltText('现场照片.png').scrollIntoViewIfNeeded();
    await expectPictureLoaded(review.getByAltText('现场照片.png'));
    await button(review, '确认通过').click();
    await expectMessage(technician, '技术审核通过');
    await button(technician, '知道了，不用回复').click();
    await expect(section(technician, '待回复的留言')).toBeHidden();
    await expect(technician.getByText('等待赵静、孙浩回复留言')).toBeVisible();
  });

  await test.step('deactivating the clerk offers to hand her orders over', async () => {
    await api.call('admin', 'PUT', `orders/${order.id}/order-placement-review/`, {
      status: 'order_placement_rejected',
      order_placement_review_notes: '合同未盖章',
    });
    const admin = await signIn('admin', '/admin/users');
    await button(row(admin, '王丽'), '编辑').click();
    const edit = dialog(admin, '编辑用户');
    await edit.getByLabel('启用账号').uncheck();
    await expect(edit).toContainText(/王丽名下还有 \d+ 个订单/);
    await button(edit, '先交接给同事').click();
    await choose(dialog(admin, '工作交接'), '交给谁', '周敏');
    await button(admin, '确认交接').click();
    await expectMessage(admin, '已交给周敏');
    await expect(edit).not.toContainText('名下还有');
    await button(edit, '保存').click();
    await expect(row(admin, '王丽')).toContainText('已停用');
    await expect(technician.getByText('等待跟单员周敏重新提交')).toBeVisible();
  });

  await test.step('the colleague finds the order under 我的, and can pass it on', async () => {
    const heir = await signIn('order_clerk2', '/orders');
    await button(heir, '我的').click();
    await expect(heir.getByText('我跟单的，或我的客户的')).toBeVisible();
    await row(heir, PROJECT).getByRole('link', { name: order.order_number }).click();
    await expect(heir.getByText('下一步：重新提交')).toBeVisible();
    await chooseAction(heir, '转交订单');
    await choose(dialog(heir, '转交订单'), '交给谁', '系统管理员');
    await button(heir, '确认转交').click();
    await expect(heir.getByText('等待跟单员系统管理员重新提交')).toBeVisible();
  });
});
