import { Typography } from '@mui/material';
import type { Order, OrderMoney } from '@contract';
import { StepDialog } from '@/domain/orders/StepDialog';
import { BLANK_ROW, checkRows, copiedRows, rowOf } from './term-rows';
import type { TermRow } from './term-rows';
import { TermsInput } from './TermsInput';

interface Props {
  order: Order;
  money: OrderMoney;
  /** Starts from the terms of the customer's last order. */
  copiesLast?: boolean;
}

const USUAL_ROWS: TermRow[] = [
  { ...BLANK_ROW, name: '定金', when: 'placement' },
  { ...BLANK_ROW, name: '尾款' },
];

function firstRows({ money: { instalments, last_terms }, copiesLast }: Props): TermRow[] {
  if (copiesLast && last_terms) return copiedRows(last_terms.instalments);
  return instalments.length > 0 ? instalments.map(rowOf) : USUAL_ROWS;
}

export default function TermsDialog(props: Props) {
  return (
    <StepDialog<{ instalments: TermRow[] }, 'setTerms'>
      order={props.order}
      title="付款条件"
      width="md"
      submitLabel="保存"
      verb="setTerms"
      success="付款条件已保存"
      failure="保存付款条件失败"
      defaultValues={{ instalments: firstRows(props) }}
      check={({ instalments }) => checkRows(instalments)}
    >
      <Typography color="textSecondary">
        {props.copiesLast && '上一单的固定日期没有带过来，请重新填写。'}
        填了天数或固定日期的一期，到期没收齐会进财务的待办。
      </Typography>
      <TermsInput last={props.money.last_terms} />
    </StepDialog>
  );
}
