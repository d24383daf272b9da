import { Button, Typography } from '@mui/material';
import { useNotify } from 'react-admin';
import type { Robot } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { DeleteDialog, SwitchDialog, switchLabel } from '@/shared/records/dialogs';
import { RecordButton, useRecord } from '@/shared/records/RecordButton';
import { RobotEdit } from './RobotEdit';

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

export function RobotActions() {
  const robot = useRecord<Robot>();
  const loss = robot.waiting > 0 ? `尚未送达的 ${robot.waiting} 条消息会被丢弃。` : '';
  const switchDialog = (
    <SwitchDialog noun="机器人">
      <strong>{robot.name}</strong> 将{robot.is_active ? '不再' : '从现在起'}向群里发送通知。
      {robot.is_active ? loss : '停用期间的事件不会补发。'}
    </SwitchDialog>
  );
  const deleteDialog = (
    <DeleteDialog noun="机器人">
      <Typography>
        确定删除机器人 <strong>{robot.name}</strong> 吗？{loss}此操作不能撤销。
      </Typography>
    </DeleteDialog>
  );
  return (
    <>
      <TestButton id={robot.id} />
      <RecordButton dialog={<RobotEdit />}>编辑</RecordButton>
      <RecordButton dialog={switchDialog}>{switchLabel(robot)}</RecordButton>
      <RecordButton color="error" dialog={deleteDialog}>
        删除
      </RecordButton>
    </>
  );
}
