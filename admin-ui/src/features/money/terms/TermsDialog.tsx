import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { describeInstalment } from '@contract';
import type { Instalment, Order, OrderMoney } from '@contract';
import { describeOrder } from '@/domain/orders/describe';
import { useCommand } from '@/shared/api/useCommand';
import { useVerb } from '@/shared/api/verbs';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { READ_ONCE, StaleNotice } from '@/shared/form/StaleNotice';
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

function StaleTerms({ id, onGoOn }: { id: number; onGoOn: (seen: Instalment[]) => void }) {
  const getMoney = useVerb('getOrderMoney');
  const query = useQuery({
    ...READ_ONCE,
    queryKey: ['staleTerms', id],
    queryFn: ({ signal }) => getMoney({ id }, { signal }),
  });
  const terms = query.data?.instalments ?? [];
  return (
    <StaleNotice query={query} onGoOn={() => onGoOn(terms)}>
      现在的付款条件：{terms.map(describeInstalment).join('，') || '已清空'}
    </StaleNotice>
  );
}

export default function TermsDialog(props: Props) {
  const { id } = props.order;
  const [seen, setSeen] = useState<Instalment[]>(props.money.instalments);
  const command = useCommand('setTerms', {
    success: '付款条件已保存',
    failure: '保存付款条件失败',
    onSuccess: useClose(),
  });
  const goOn = (terms: Instalment[]) => {
    setSeen(terms);
    // This only clears the refusal, since the form sends no version.
    command.goOnFrom(0);
  };
  return (
    <FormDialog
      title="付款条件"
      subtitle={describeOrder(props.order)}
      width="md"
      submitLabel="保存"
      command={command}
      defaultValues={{ instalments: firstRows(props) }}
      check={({ instalments }) =>
        withExtras(checkRows(instalments), { id, expected_instalments: seen })
      }
      whenStale={<StaleTerms id={id} onGoOn={goOn} />}
    >
      <Typography color="textSecondary">
        {props.copiesLast && '上一单的固定日期没有带过来，请重新填写。'}
        填了天数或固定日期的一期，到期没收齐会进财务的待办。
      </Typography>
      <TermsInput last={props.money.last_terms} />
    </FormDialog>
  );
}
