import { Typography } from '@mui/material';
import { checkInput, NO_OPENING_REASON, openingBalanceInput } from '@contract';
import { ReasonInput } from '@/domain/orders/reasonInputs';
import { useCommand } from '@/shared/api/useCommand';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { AmountEntry, EntryList } from './entries';
import { MoneyInput } from './MoneyInput';
import type { Payer } from './useMoneyAsShown';

type Values = { amount: string | null; reason: string | null };

const BLANK: Values = { amount: '', reason: '' };

export default function OpeningBalanceDialog({ customer: { id, name } }: { customer: Payer }) {
  const history = useVerbQuery('getCustomerMoney', { id }).data?.opening_history ?? [];
  const isChange = history.length > 0;
  const command = useCommand('setOpeningBalance', {
    success: '期初欠款已保存',
    failure: '保存期初欠款失败',
    onSuccess: useClose(),
  });
  const check = (values: Values) =>
    withExtras(
      checkInput(openingBalanceInput, values),
      { id },
      { reason: isChange && !values.reason?.trim() ? NO_OPENING_REASON : undefined },
    );

  return (
    <FormDialog
      title={isChange ? '修改期初欠款' : '填写期初欠款'}
      subtitle={name}
      submitLabel="保存"
      command={command}
      defaultValues={BLANK}
      check={check}
    >
      <Typography color="textSecondary">
        客户在系统里的订单之外还欠的旧账，计入每一份对账单的期初余额。客户预付过的，写成负数。收到旧账请登记收款，不要改这里。
      </Typography>
      {isChange && (
        <EntryList label="期初欠款记录">
          {history.map((change) => (
            <AmountEntry key={change.id} change={change} />
          ))}
        </EntryList>
      )}
      <MoneyInput
        source="amount"
        label={isChange ? '新的期初欠款' : '期初欠款'}
        isRequired
        autoFocus
      />
      {isChange && <ReasonInput example="与客户核对后更正" />}
    </FormDialog>
  );
}
