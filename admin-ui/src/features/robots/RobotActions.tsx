import { Button } from '@mui/material';
import { useNotify } from 'react-admin';
import type { Robot } from '@contract';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { useCommand } from '@/shared/api/useCommand';
import { switchLabel } from '@/shared/records/SwitchDialog';
import { DeleteRobotDialog, EditRobotDialog, SwitchRobotDialog } from './robotDialogs';

function TestButton({ id }: { id: number }) {
  const notify = useNotify();
  const { run, isPending } = useCommand('testRobot', {
    failure: '发送测试消息失败',
    toastFailure: true,
    onSuccess: ({ last_result }) =>
      last_result?.failure
        ? notify(`测试消息未送达：${last_result.failure}`, { type: 'error' })
        : notify('测试消息已送达，请到群里查看', { type: 'success' }),
  });
  return (
    <Button size="small" variant="outlined" loading={isPending} onClick={() => void run({ id })}>
      测试
    </Button>
  );
}

export const RobotActions = ({ robot }: { robot: Robot }) => (
  <>
    <TestButton id={robot.id} />
    <DialogButton dialog={(close) => <EditRobotDialog robot={robot} onClose={close} />}>
      编辑
    </DialogButton>
    <DialogButton dialog={(close) => <SwitchRobotDialog robot={robot} onClose={close} />}>
      {switchLabel(robot)}
    </DialogButton>
    <DialogButton
      color="error"
      dialog={(close) => <DeleteRobotDialog robot={robot} onClose={close} />}
    >
      删除
    </DialogButton>
  </>
);
