import { Alert } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { fenOf, formatYuan, readAmount, yuanOf } from '@contract';
import type { Checked, CustomerMoney, Order, ReceiptInput } from '@contract';
import { describeOrder } from '@/domain/orders/describe';
import { FileInput } from '@/domain/orders/FileInput';
import { withFile } from '@/domain/orders/withFile';
import { useCommand } from '@/shared/api/useCommand';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { DayInput } from '@/shared/form/DayInput';
import { FieldRow } from '@/shared/form/FieldRow';
import { FormDialog } from '@/shared/form/FormDialog';
import { NotesInput } from '@/shared/form/inputs';
import { factoryDay } from '@/shared/text/dates';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { figuresOfCustomer, figuresOfOrder, MoneyFigures } from '../MoneyFigures';
import { MoneyInput } from '../MoneyInput';
import { expecting, useMoneyAsShown } from '../useMoneyAsShown';
import type { Payer } from '../useMoneyAsShown';
import { useOrderMoney } from '../useOrderMoney';
import { BankAccountInput } from './BankAccountInput';
import { checkOrderPayment, checkReceipt } from './check-payment';
import type { PaymentValues } from './check-payment';
import { doubtAboutPayment, doubtAboutReceipt } from './payment-doubts';
import { SpreadInput } from './SpreadInput';

/** Money is recorded on one order, or on a customer and spread over its orders. */
export type PaymentTarget =
  { order: Order; customer?: undefined } | { order?: undefined; customer: Payer };

const BLANK = { amount: '', account: '', notes: '', slip: null, allocations: null };

function SpreadOfAmount({ money }: { money: CustomerMoney }) {
  const { fen = 0 } = readAmount(useWatch<PaymentValues, 'amount'>({ name: 'amount' }) ?? '');
  return <SpreadInput amount={yuanOf(fen)} money={money} />;
}

export default function PaymentDialog(props: PaymentTarget & { isRefund?: boolean }) {
  const { order, customer, isRefund = false } = props;
  const { id } = order ?? customer;
  const orderQuery = useOrderMoney(id, Boolean(order));
  const ofOrder = order && orderQuery.data;
  const query = useMoneyAsShown(order ? ofOrder?.customer?.id : id);
  const seen = query.data?.money;
  const ofCustomer = customer && seen;
  const receipts = query.data?.receipts.results ?? [];
  const credit = ofOrder?.customer?.credit ?? '0';

  const kind = isRefund ? '退款' : '收款';
  const command = useCommand(order ? 'recordPayment' : 'recordReceipt', {
    success: `${kind}已登记`,
    failure: `登记${kind}失败`,
    onSuccess: useClose(),
  });
  const read = (values: PaymentValues): Checked<ReceiptInput> =>
    ofCustomer
      ? checkReceipt(values, isRefund, ofCustomer)
      : checkOrderPayment(values, isRefund, ofOrder);
  const doubt = (values: PaymentValues) => {
    const { data } = read(values);
    if (!data) return undefined;
    if (order) return doubtAboutPayment(data, order, ofOrder, receipts);
    return ofCustomer && doubtAboutReceipt(data, ofCustomer, receipts);
  };
  const defaultValues: PaymentValues = { ...BLANK, paid_on: factoryDay() };

  return (
    <FormDialog
      title={`登记${kind}`}
      subtitle={order ? describeOrder(order) : customer.name}
      submitLabel={`确认${kind}`}
      command={command}
      defaultValues={defaultValues}
      // Until the customer's money is known, a receipt can be neither spread nor found repeated.
      isReady={() => Boolean(seen) || ofOrder?.customer === null}
      check={(values) =>
        withExtras(withFile(read(values), 'slip', values.slip), {
          id,
          ...(seen && expecting(seen)),
        })
      }
      doubt={doubt}
    >
      <LoadFailure query={order && !ofOrder ? orderQuery : query} whatFailed="获取应收款失败" />
      {ofOrder && <MoneyFigures figures={figuresOfOrder(ofOrder)} />}
      {ofCustomer && <MoneyFigures figures={figuresOfCustomer(ofCustomer)} />}
      {!isRefund && fenOf(credit) > 0 && (
        <Alert severity="info" role="note">
          该客户还有预收款 {formatYuan(credit)}。要用那笔钱，请点“用预收款抵付”，不要再登记一次。
        </Alert>
      )}
      <FieldRow>
        <MoneyInput source="amount" label={`${kind}金额`} isRequired autoFocus />
        <DayInput source="paid_on" label={`${kind}日期`} />
      </FieldRow>
      {ofCustomer && !isRefund && <SpreadOfAmount money={ofCustomer} />}
      <FieldRow>
        <BankAccountInput label={`${kind}账户`} />
        <NotesInput source="notes" label="备注" minRows={1} />
      </FieldRow>
      <FileInput source="slip" />
    </FormDialog>
  );
}
