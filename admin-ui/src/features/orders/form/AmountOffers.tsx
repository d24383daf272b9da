import { Alert, Button } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { can, formatYuan, readAmount, yuanOf } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import type { AmountOffer } from '@/spreadsheets/schedule/prices';
import type { OrderValues } from './orderValues';

interface Props {
  offers: AmountOffer[];
  /** Only a new order's form has the amount. A later one is entered on the order's page. */
  isNew: boolean;
}

/** What a priced door table adds up to. It becomes the contract amount only at a click. */
export function AmountOffers({ offers, isNew }: Props) {
  const { setValue } = useFormContext<OrderValues>();
  const typed = readAmount(useWatch<OrderValues, 'amount'>({ name: 'amount' }) ?? '').fen;
  if (!can(useCurrentUser(), 'money.view')) return null;
  return offers.map(({ label, fen }) => (
    <Alert key={label} severity={typed === fen ? 'success' : 'info'} role="note">
      门窗表：{label}是 {formatYuan(yuanOf(fen))}。
      {!isNew && '合同金额不会随之改变，请在订单页核对。'}
      {isNew && typed === fen && '已填为合同金额。'}
      {isNew && typed !== fen && (
        <Button
          size="small"
          onClick={() =>
            setValue('amount', yuanOf(fen), { shouldDirty: true, shouldValidate: true })
          }
        >
          填为合同金额
        </Button>
      )}
    </Alert>
  ));
}
