import { can } from '../common';
import type { Authority } from '../common';
import { FILE_FIELD, SHEET_FIELDS } from '../order-core';
import type { FileField } from '../order-core';

export interface FileVersion {
  field: FileField;
  checksum: string;
}

export interface OrderFiles {
  has_amount: boolean;
  /** Every version of the order's files, whether current, replaced or only requested. */
  versions: readonly FileVersion[];
}

const SALES_FILES: readonly FileField[] = ['sales_file', 'requested_sales_file'];
const SHEETS: readonly FileField[] = [...SHEET_FIELDS, 'requested_order_file'];

/**
 * A sales file shows prices, so every version of it is money once the order has had an amount. So
 * is any file of the order with the same content, whatever its name and whichever came first.
 */
export const isPriced = ({ field, checksum }: FileVersion, order: OrderFiles): boolean =>
  order.has_amount &&
  (SALES_FILES.includes(field) ||
    order.versions.some((one) => one.checksum === checksum && SALES_FILES.includes(one.field)));

/** The technical reviewer may open a priced sheet, since the workshop's sheet is made from it. */
export const mayOpenFile = (person: Authority, file: FileVersion, order: OrderFiles): boolean =>
  !isPriced(file, order) ||
  can(person, 'money.view') ||
  (SHEETS.includes(file.field) && can(person, 'reviews.technical'));

export function whyWithheld(field: FileField): string {
  if (SALES_FILES.includes(field)) {
    return '销售单上有价格。该订单已录入合同金额，只有能查看金额的人可以打开它';
  }
  const readers = SHEETS.includes(field) ? '能查看金额的人和技术员' : '能查看金额的人';
  const why = `${FILE_FIELD[field].label}与销售单是同一份文件，上面有价格。该订单已录入合同金额，只有${readers}可以打开它`;
  return SHEETS.includes(field) && !field.endsWith('order_file')
    ? `${why}，请技术员换成不带价格的`
    : why;
}
