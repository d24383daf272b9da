import { Alert, TextField } from '@mui/material';
import { useRef, useState } from 'react';
import { useNotify } from 'react-admin';
import { hasSchedule, useDoors } from '@/domain/doors/useDoors';
import { describeOrder } from '@/domain/orders/describe';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { COMPANY_FAILED, useCompany } from '@/domain/print/useCompany';
import { ButtonFooter, DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { progressText } from './progressText';

/** `navigator.clipboard` is missing on a plain-HTTP address; copying a selection works anywhere. */
function copyFrom(box: HTMLTextAreaElement): boolean {
  box.focus();
  box.setSelectionRange(0, box.value.length);
  return document.execCommand('copy');
}

export function CopyProgressDialog({ order }: OrderDialogProps) {
  const close = useClose();
  const company = useCompany();
  const notify = useNotify();
  const doors = useDoors(order);
  const isLoading = company.isPending || (hasSchedule(order) && doors.isPending);
  const box = useRef<HTMLTextAreaElement>(null);
  const [refused, setRefused] = useState(false);

  const copy = () => {
    if (!box.current || !copyFrom(box.current)) return setRefused(true);
    notify('进度已复制，可以粘贴给客户', { type: 'success' });
    close();
  };

  return (
    <DialogFrame subtitle={describeOrder(order)} title="复制进度">
      <DialogBody>
        <LoadFailure query={doors} whatFailed="获取各楼栋的进度失败" />
        <LoadFailure query={company} whatFailed={COMPANY_FAILED} />
        {isLoading ? (
          <Loading />
        ) : (
          <TextField
            key={`${doors.isSuccess} ${Boolean(company.data)}`}
            multiline
            label="发给客户的进度"
            helperText="可以先修改再复制，不会改动订单。"
            defaultValue={progressText(order, company.data?.name ?? '', doors.data ?? [])}
            inputRef={box}
          />
        )}
        {refused && <Alert severity="warning">浏览器不允许自动复制，请手动复制上面的文字。</Alert>}
      </DialogBody>
      <ButtonFooter autoFocus onClick={() => isLoading || copy()}>
        复制
      </ButtonFooter>
    </DialogFrame>
  );
}
