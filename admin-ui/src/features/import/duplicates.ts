/** What an import may store a second time under another name, which only the admin can tell. */
import { fenOf } from '@contract';
import type { ImportSummary } from '@contract';
import { listed } from '@/spreadsheets/table/wording';
import type { Preview } from './useWorkbook';

function secondAccounts({ users }: ImportSummary): string[] {
  const people = users.flatMap(({ full_name, namesake }) =>
    namesake ? [`${full_name}（已有账号 ${namesake}）`] : [],
  );
  if (people.length === 0) return [];
  return [`${listed(people)}会再开一个账号。是同一个人的，请删除该行，或把用户名改成已有的`];
}

/** A factory's own 欠款 often includes its orders. The reader asks only if one file holds both. */
function debtsCountedTwice({ summary: { customers, orders, added }, input }: Preview): string[] {
  const [addsDebts, addsOrders] = [added.opening_balance, added.amount].map(fenOf);
  if (!addsDebts && !addsOrders) return [];
  const names = customers.flatMap(({ name, row, opening_balance, imported_unpaid }) => {
    const [opening, unpaid] = [fenOf(opening_balance ?? '0.00'), fenOf(imported_unpaid)];
    const hasBoth = orders.length > 0 && input.customers?.[row ?? -1]?.opening_balance;
    return opening > 0 && unpaid > 0 && (!hasBoth || opening === unpaid) ? [name] : [];
  });
  if (names.length === 0) return [];
  const remedy = addsDebts ? '请先在表中减去' : '请在导入后到客户页改期初欠款';
  return [
    `${listed(names)}的期初欠款会与订单未收相加。如果其中已含这些订单，就算了两遍，${remedy}`,
  ];
}

export const possibleDuplicates = (preview: Preview) => [
  ...secondAccounts(preview.summary),
  ...debtsCountedTwice(preview),
];
