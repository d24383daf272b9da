import { Alert, Button } from '@mui/material';
import { useContext } from 'react';
import { leftToReceive, obstacleTo } from '@contract';
import type { Order } from '@contract';
import { describeEach } from '@/domain/orders/describe';
import { useCommand } from '@/shared/api/useCommand';
import { useClose } from '@/shared/dialogs/useClose';
import { confirmDropping, DialogIdContext } from '@/shared/prompts/unsavedEdits';
import { ActionNotice } from '@/shared/ui/ActionNotice';
import { allThatRemains } from './all-that-remains';

/** One tap receives all that remains, which is how most small orders arrive. */
export function ReceiveEverything({ order }: { order: Order }) {
  const dialogId = useContext(DialogIdContext);
  const command = useCommand('recordInbound', {
    success: '已全部入库',
    failure: '添加入库批次失败',
    onSuccess: useClose(),
  });
  const remains = describeEach(order, leftToReceive);
  const receive = () => void command.run({ id: order.id, ...allThatRemains(order) });

  return (
    <>
      {remains && !obstacleTo('recordInbound', order) && (
        <ActionNotice
          severity="info"
          name="一次入完"
          title={`待入库：${remains}`}
          text="都已完工的，可以一次入完，并同时确认入库完成。"
        >
          <Button
            variant="contained"
            loading={command.isPending}
            // The second click of a double click that opened the dialog may land here.
            onClick={({ detail }) => detail <= 1 && confirmDropping(receive, dialogId)}
          >
            全部入库
          </Button>
        </ActionNotice>
      )}
      {command.failure && (
        <Alert severity={command.unanswered ? 'warning' : 'error'}>{command.failure}</Alert>
      )}
    </>
  );
}
