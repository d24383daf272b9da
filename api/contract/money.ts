import type { FileField } from './files';
import { can } from './roles';
import type { Authority } from './roles';
import type { OrderStatus } from './statuses';
import { keysOf, trimText } from './text';

// Money is counted in whole fen, and travels as text in yuan: "12000.50".

/** 9,999,999,999.99 yuan. */
export const MAX_FEN = 999_999_999_999;

export const NO_CUSTOMER = '未指定客户';

/** The first two change an order's amount, and the others what is paid. */
export const MONEY_ENTRY_LABELS = {
  amount: '合同金额',
  cancellation: '订单取消',
  payment: '收款',
  reversal: '红冲',
} as const;
export type MoneyEntryKind = keyof typeof MONEY_ENTRY_LABELS;
export const MONEY_ENTRY_KINDS = keysOf(MONEY_ENTRY_LABELS);

export function yuanOf(fen: number): string {
  const digits = String(Math.abs(fen)).padStart(3, '0');
  return `${fen < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** Takes what `yuanOf` gives. */
export const fenOf = (yuan: string): number => Number(yuan.replace('.', ''));

/** Reads `12,000.50`. */
export const groupedYuan = (yuan: string): string => yuan.replace(/\B(?=(\d{3})+\.)/g, ',');

/** Reads `¥12,000.50`, or `-¥12,000.50`. */
export const formatYuan = (yuan: string): string => groupedYuan(yuan).replace(/^-?/, '$&¥');

/** Separators must stand where people put them, so that `12,5` is never taken for 125. */
const TYPED_AMOUNT =
  /^(-?) ?(?:¥|rmb|人民币)? ?(-?)(\d*|[1-9]\d{0,2}(?:[, ]\d{3})+|[1-9]\d{0,3}(?:,\d{4})+)(?:\.(\d*))? ?([万w亿]?)(?:元整?|块)?$/;
const DECIMALS_OF: Record<string, number> = { 万: 6, w: 6, 亿: 10 };

const halfWidth = (text: string) =>
  text
    .replace(/[！-～￥\s]/g, (character) => character.normalize('NFKC'))
    .replace('。', '.')
    .replace('−', '-')
    .toLowerCase();

type Reading = { fen: number; problem?: undefined } | { fen?: undefined; problem: string };

/** Reads `12,000.5`, `１２０００`, `￥12000` or `1.2万`, digit by digit, so that nothing is rounded. */
export function readAmount(typed: string): Reading {
  const [, minus, innerMinus, whole = '', decimals = '', unit = ''] =
    TYPED_AMOUNT.exec(halfWidth(trimText(typed))) ?? [];
  if (!(whole + decimals) || (minus && innerMinus)) {
    return { problem: '请用数字填写，如 12000.50 或 1.2万' };
  }
  const places = DECIMALS_OF[unit] ?? 2;
  if (decimals.length > places) return { problem: '只能精确到分，最多两位小数' };
  const fen = Number(whole.replace(/\D/g, '') + decimals.padEnd(places, '0'));
  if (fen > MAX_FEN) return { problem: `不能超过 ${groupedYuan(yuanOf(MAX_FEN))} 元` };
  return { fen: minus || innerMinus ? 0 - fen : fen };
}

const BEFORE_PLACEMENT: readonly OrderStatus[] = [
  'pending',
  'technically_approved',
  'technically_rejected',
  'order_placement_pending',
  'order_placement_rejected',
];

export const maySetAmount = (
  person: Authority,
  order: { status: OrderStatus; owner: { id: number } },
): boolean =>
  can(person, 'money.record') ||
  (can(person, 'money.view') &&
    person.id === order.owner.id &&
    BEFORE_PLACEMENT.includes(order.status));

const SALES_FILES: readonly FileField[] = ['sales_file', 'requested_sales_file'];

/** A sales file has prices, so every version of it is money once the order has had an amount. */
export const mayOpenFile = (
  person: Authority,
  file: { field: FileField },
  order: { has_amount: boolean },
): boolean => !order.has_amount || !SALES_FILES.includes(file.field) || can(person, 'money.view');

export const SALES_FILE_IS_MONEY =
  '销售单上有价格。该订单已录入合同金额，只有能查看金额的人可以打开它';

export const overRefundMessage = (paid: string): string =>
  `退款不能超过该订单的已收款 ${formatYuan(paid)}`;

export const NO_AMOUNT_REASON = '修改合同金额时必须填写原因';

export const DELETION_WOULD_CLEAR_DEBT =
  '该订单已经发货，又有合同金额，不能删除，否则客户的欠款会被抹掉。确实不该收款时，请先把合同金额改为 0';
