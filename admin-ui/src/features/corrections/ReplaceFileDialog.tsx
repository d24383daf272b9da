import { Alert } from '@mui/material';
import { FILE_FIELD, FILE_MESSAGES, outdatesSheets, warnsWorkshop } from '@contract';
import type { ReplaceableField } from '@contract';
import { mayBeOutdated } from '@/domain/orders/changeNotices';
import { FileInput } from '@/domain/orders/FileInput';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { checkReason, ReasonInput } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { isPricedSheet, orderFile } from '@/domain/orders/storedFiles';
import { withFile } from '@/domain/orders/withFile';
import { withExtras } from '@/shared/form/checks';
import { FileRow } from '@/shared/preview/FileRow';

type Values = { reason: string } & Partial<Record<ReplaceableField, File | null>>;

export function ReplaceFileDialog({
  order,
  field,
}: OrderDialogProps & { field: ReplaceableField }) {
  const { label } = FILE_FIELD[field];
  const current = orderFile(order, field);
  const verb = order[`${field}_name`] ? '更换' : '补传';
  const defaultValues: Values = { reason: '', [field]: null };
  const check = (values: Values) => {
    const checked = withExtras(checkReason(order.version)(values), { field });
    return withFile(checked, field, values[field] ?? null, FILE_MESSAGES.replacementMissing);
  };

  return (
    <StepDialog
      order={order}
      title={verb + label}
      submitLabel={`确认${verb}`}
      verb="replaceFile"
      success={`${label}已${verb}`}
      failure={`${verb}${label}失败`}
      defaultValues={defaultValues}
      check={check}
    >
      {current && <FileRow file={current} caption="当前版本" />}
      <FileInput source={field} required />
      <Alert severity="info" role="note">
        {current && '当前版本将转入历史版本，仍可下载。'}库存不变。
        {isPricedSheet(order, field) &&
          '当前版本与销售单是同一份，车间打不开。新文件所有人都能打开，请不要带价格。'}
        {warnsWorkshop(order, field) && '订单已交给车间，生产管理员将看到变更提醒。'}
        {outdatesSheets(order, field) && '技术员将复核单据。'}
        {mayBeOutdated(order, [field]) && '当前版本可能已过时；换完后请在订单页点“复核单据”。'}
      </Alert>
      <ReasonInput example={current && '洞口尺寸复测后有调整'} />
    </StepDialog>
  );
}
