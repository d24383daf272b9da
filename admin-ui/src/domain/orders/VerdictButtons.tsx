import { Button } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useNotify } from 'react-admin';
import type { RaRecord } from 'react-admin';
import { errorMessage } from '@/shared/api/errors';
import { useOpenDialog } from '@/shared/dialogs/DialogHost';
import { useNextInQueue } from './useNextInQueue';
import type { VerdictDialogProps } from './verdict';

interface Props<Row> extends Pick<ButtonProps, 'size'> {
  /** The order or batch to decide on. */
  row: Row;
  dialog: (row: Row, props: VerdictDialogProps) => ReactNode;
}

/** 审阅 opens the dialog on its files. 拒绝 and 通过 open it with that verdict chosen. */
export function VerdictButtons<Row extends RaRecord>({ row, size = 'small', dialog }: Props<Row>) {
  const open = useOpenDialog();
  const notify = useNotify();
  const findNext = useNextInQueue<Row>();

  async function goOn(done: Row) {
    const page = location.pathname;
    try {
      const next = await findNext?.(done.id);
      if (!next) notify('列表里没有下一个了');
      else if (location.pathname === page) show(next);
    } catch (error) {
      notify(errorMessage(error, '获取下一个失败'), { type: 'warning' });
    }
  }

  function show(shown: Row, approve?: boolean) {
    const onNext = findNext && (() => void goOn(shown));
    open(dialog(shown, { approve, onNext }));
  }

  return (
    <>
      <Button size={size} variant="outlined" color="error" onClick={() => show(row, false)}>
        拒绝
      </Button>
      <Button size={size} variant="outlined" onClick={() => show(row, true)}>
        通过
      </Button>
      <Button size={size} variant="contained" onClick={() => show(row)}>
        审阅
      </Button>
    </>
  );
}
