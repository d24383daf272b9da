import { chooseFile, click, expectText, field, fillIn, press, showForm } from '@test/forms';
import { FRAME, LEAF } from '@test/records';
import { fireEvent } from '@testing-library/react';
import { factoryTimeZone } from '@/shared/text/dates';
import OrderCreate from './OrderCreate';

async function showBlankOrder() {
  const calls = await showForm('order_clerk', <OrderCreate />, { getProductTypes: [FRAME, LEAF] });
  await expectText('门扇');
  return calls;
}

test('names every problem at once, and sends nothing', async () => {
  const { create } = await showBlankOrder();
  await click(field('门框'));
  await fillIn({ 下单人: '　' });
  await press('提交订单');
  for (const sentence of [
    '请填写项目名称',
    '请填写下单人',
    '请至少选择一个产品类型并输入数量',
    '请选择普通下料单文件',
    '客户订单必须选择销售单文件',
  ]) {
    await expectText(sentence);
  }
  await fillIn({ 门框数量: '0' });
  await expectText('订单总数量不能为0');
  await chooseFile('普通下料单', '下料单.txt');
  await expectText('普通下料单的文件类型不支持');
  expect(create).not.toHaveBeenCalled();
});

test('an engineering order takes no sales file', async () => {
  await showBlankOrder();
  expect(field('销售单文件')).toBeEnabled();
  await click(field('工程订单'));
  expect(field('销售单文件')).toBeDisabled();
});

test('Enter finishes a field, and does not send the order', async () => {
  await showBlankOrder();
  const wouldSubmit = fireEvent.keyDown(field('联系人'), { key: 'Enter' });
  expect(wouldSubmit).toBe(false);
});

test.each([
  ['2006-03-01', '2006/03/01 已经过去'],
  ['2206-03-01', '2206/03/01 在两年以后'],
])('the due date %s is questioned before it is sent', async (day, doubt) => {
  const { create } = await showBlankOrder();
  await click(field('工程订单'));
  await fillIn({ 项目名称: '手滑公馆', 门框数量: '4', 交货日期: day });
  await chooseFile('普通下料单', '下料单.xlsx');
  await press('提交订单');
  await expectText(doubt);
  await press('返回修改');
  expect(create).not.toHaveBeenCalled();
  expect(field('交货日期')).toHaveValue(day);
});

test('an amount is read back in figures and capitals', async () => {
  await showBlankOrder();
  await fillIn({ '合同金额（选填）': '8.65万' });
  await expectText('¥86,500.00（捌万陆仟伍佰元整）');
});

test('the project is named after the customer, until the clerk types her own name', async () => {
  await showBlankOrder();
  const today = new Date().toLocaleDateString('zh-CN', {
    month: 'long',
    day: 'numeric',
    timeZone: factoryTimeZone(),
  });
  for (const 客户 of ['宏达', '宏达门业']) {
    await fillIn({ 客户 });
    expect(field('项目名称')).toHaveValue(`${客户} ${today}`);
  }
  await fillIn({ 项目名称: '滨江花园', 客户: '中建三局' });
  expect(field('项目名称')).toHaveValue('滨江花园');
});
