import { Typography } from '@mui/material';
import type { Customer } from '@contract';
import { HoldReasonInput } from '@/domain/orders/HoldReasonInput';
import { checkReason } from '@/domain/orders/reasonInputs';
import { useCommand } from '@/shared/api/useCommand';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { useRecord } from '@/shared/records/RecordButton';
import { StaleCustomer } from './StaleCustomer';

const HOLD = {
  verb: 'holdCustomer',
  title: '暂停发货',
  submitLabel: '确认暂停',
  color: 'error',
  effect: '该客户所有未结束的订单和今后的新订单，出库都不能审批通过。审核、生产和入库照常进行。',
} as const;

const RELEASE = {
  verb: 'releaseCustomer',
  title: '解除暂停',
  submitLabel: '确认解除',
  color: 'primary',
  effect: '该客户的订单可以照常出库。单独暂停的订单仍保持暂停。',
} as const;

export function CustomerHoldDialog({ releasing = false }: { releasing?: boolean }) {
  const { id, name, version, hold } = useRecord<Customer>();
  const close = useClose();
  const { verb, effect, ...look } = releasing ? RELEASE : HOLD;
  const command = useCommand(verb, {
    success: `客户已${look.title}`,
    failure: `${look.title}失败`,
    onSuccess: close,
  });
  return (
    <FormDialog
      {...look}
      subtitle={name}
      command={command}
      whenStale={<StaleCustomer command={command} />}
      defaultValues={{ reason: (!releasing && hold?.reason) || '' }}
      check={(values) => withExtras(checkReason(version)(values), { id })}
    >
      <Typography>{effect}</Typography>
      <HoldReasonInput releasing={releasing} />
    </FormDialog>
  );
}
