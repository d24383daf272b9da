import { Box } from '@mui/material';
import { fenOf, formatYuan, sumBy, yuanOf } from '@contract';
import type { ImportSummary, ImportTotals } from '@contract';
import { Facts } from '@/shared/ui/Facts';
import { NumberTable } from '@/shared/ui/NumberTable';
import { grouped } from '@/spreadsheets/refusals';

const money = (yuan: string) => fenOf(yuan) !== 0 && formatYuan(yuan);
const count = (figure: number, unit: string) => figure > 0 && `${grouped(figure)} ${unit}`;

const factsOf = (totals: ImportTotals) => ({
  员工: count(totals.users, '人'),
  客户: count(totals.customers, '个'),
  订单: count(totals.orders, '个'),
  门窗明细: totals.doors > 0 && `${count(totals.door_lines, '行')}，${count(totals.doors, '樘')}`,
  期初欠款: money(totals.opening_balance),
  合同金额: money(totals.amount),
  已收款: money(totals.paid),
});

/** The file's sums, to check against the old books, and what is new of each where that differs. */
export function Totals({ listed, added, customers }: ImportSummary) {
  const stored: Record<string, string | false> = factsOf(added);
  // An order may name a customer that is on no list.
  const named = factsOf({ ...listed, customers: customers.length });
  const balance = yuanOf(sumBy(customers, (customer) => fenOf(customer.balance)));
  const facts = Object.entries(named).map(([label, whole]): [string, string | false] => [
    label,
    whole && whole !== stored[label] ? `${whole}\n（新增 ${stored[label] || 0}）` : whole,
  ]);
  return (
    <Box
      role="group"
      aria-label="文件合计"
      sx={{
        '& dd': { fontWeight: 600 },
        '& dl': { display: 'flex', flexWrap: 'wrap', columnGap: 4 },
      }}
    >
      <Facts facts={{ ...Object.fromEntries(facts), 导入后余额: money(balance) }} />
      {listed.types.length > 0 && (
        <NumberTable
          label="各产品合计"
          headings={['产品类型', '订单数量', '已入库', '已出库', '库存']}
          rows={listed.types.map(
            ({ display_name, quantity, inbound_quantity, outbound_quantity }) => [
              display_name,
              ...[
                quantity,
                inbound_quantity,
                outbound_quantity,
                inbound_quantity - outbound_quantity,
              ].map(grouped),
            ],
          )}
          sx={{ mt: 1.5, maxWidth: 560, '& th, & td': { px: 1, py: 0.5 } }}
        />
      )}
    </Box>
  );
}
