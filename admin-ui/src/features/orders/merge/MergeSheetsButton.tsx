import MergeOutlined from '@mui/icons-material/MergeOutlined';
import { Button } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import { useState } from 'react';
import { useListContext, useNotify } from 'react-admin';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { CloseContext } from '@/shared/dialogs/useClose';
import { grouped, SHEET_LIMITS } from '@/spreadsheets/refusals';

const MergeDialog = lazyDialog('合并技术下料单', async () => ({
  default: (await import('./MergeDialog')).MergeDialog,
}));

/** Merges the technical cutting sheets of the orders selected in the list, on whatever page. */
export function MergeSheetsButton({ variant = 'outlined' }: Pick<ButtonProps, 'variant'>) {
  const count = useListContext().selectedIds?.length ?? 0;
  const notify = useNotify();
  const [isOpen, setIsOpen] = useState(false);

  function open() {
    if (count === 0) return notify('请先选择要合并的订单', { type: 'warning' });
    if (count > SHEET_LIMITS.mergedOrders) {
      return notify(`一次最多合并 ${grouped(SHEET_LIMITS.mergedOrders)} 个订单`, {
        type: 'warning',
      });
    }
    setIsOpen(true);
  }

  return (
    <>
      <Button variant={variant} startIcon={<MergeOutlined />} onClick={open}>
        合并技术下料单{count > 0 && `（${count}）`}
      </Button>
      <CloseContext value={() => setIsOpen(false)}>{isOpen && <MergeDialog />}</CloseContext>
    </>
  );
}
