import { Button, Stack, Typography } from '@mui/material';
import { useNotify } from 'react-admin';
import { describeInstalment } from '@contract';
import type { Order, OrderMoney } from '@contract';
import { hasCode } from '@/shared/api/errors';
import { useCommand } from '@/shared/api/useCommand';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { useOpenDialog } from '@/shared/dialogs/DialogHost';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { useMayPrice } from '../moneyButtons';

const TermsDialog = lazyDialog('付款条件', () => import('./TermsDialog'));

interface Props {
  order: Order;
  money: OrderMoney;
}

export const TermsButton = (props: Props) =>
  useMayPrice(props.order) && (
    <DialogButton dialog={<TermsDialog {...props} />}>付款条件</DialogButton>
  );

/**
 * Copies the terms of the customer's last order in one tap. A fixed date belonged to that order,
 * so terms with one open the dialog, which asks for the new date.
 */
export function LastTermsOffer({ order, money }: Props) {
  const open = useOpenDialog();
  const notify = useNotify();
  const command = useCommand('setTerms', {
    success: '付款条件已保存',
    failure: '保存付款条件失败',
    toastFailure: true,
  });
  const last = money.last_terms;
  const isSettled = money.amount !== null && money.amount === money.paid;
  if (!useMayPrice(order) || !last || money.instalments.length > 0 || isSettled) return null;

  const { instalments } = last;
  const save = async () => {
    const error = await command.run({ id: order.id, instalments, expected_instalments: [] });
    if (error && hasCode(error, 'stale_version')) notify(error.message, { type: 'warning' });
  };
  const copy = () =>
    instalments.some(({ date }) => date)
      ? open(<TermsDialog order={order} money={money} copiesLast />)
      : void save();
  return (
    <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1 }}>
      <Typography variant="body2" color="textSecondary">
        上一单（{last.project_name}）：{instalments.map(describeInstalment).join('，')}
      </Typography>
      <Button size="small" loading={command.isPending} onClick={copy}>
        沿用付款条件
      </Button>
    </Stack>
  );
}
