import { openTab, section } from './screen';

const TAB_OF_SECTION = {
  基本信息: '概要',
  门窗明细: '门窗明细',
  出库信息: '批次',
  入库信息: '批次',
  金额与收款: '金额',
  文件: '文件',
  销售单: '文件',
  普通下料单: '文件',
  技术下料单: '文件',
  生产面单: '文件',
  时间线: '时间线',
};

/** Opens the tab of the order's page that holds a section, and gives that section. */
export async function openSection(page, name) {
  await openTab(page, TAB_OF_SECTION[name]);
  return section(page, name);
}
