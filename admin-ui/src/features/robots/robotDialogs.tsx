import { Typography } from '@mui/material';
import type { Robot } from '@contract';
import { DeleteDialog } from '@/shared/records/DeleteDialog';
import { useCreateCommand, useUpdateCommand } from '@/shared/records/recordCommands';
import type { Closable } from '@/shared/records/recordCommands';
import { SwitchDialog } from '@/shared/records/SwitchDialog';
import { RobotForm } from './RobotForm';

type Props = Closable & { robot: Robot };

const lossOf = ({ waiting }: Robot) =>
  waiting > 0 ? `尚未送达的 ${waiting} 条消息会被丢弃。` : '';

export function AddRobotDialog({ onClose }: Closable) {
  const command = useCreateCommand('robots', {
    success: '机器人添加成功，可以发一条测试消息',
    failure: '添加机器人失败',
    onSuccess: onClose,
  });
  return <RobotForm command={command} onClose={onClose} />;
}

export function EditRobotDialog({ robot, onClose }: Props) {
  const command = useUpdateCommand('robots', robot.id, {
    success: '机器人已保存',
    failure: '保存机器人失败',
    onSuccess: onClose,
  });
  return <RobotForm robot={robot} command={command} onClose={onClose} />;
}

export const SwitchRobotDialog = ({ robot, onClose }: Props) => (
  <SwitchDialog resource="robots" noun="机器人" record={robot} onClose={onClose}>
    <strong>{robot.name}</strong> 将{robot.is_active ? '不再' : '从现在起'}向群里发送通知。
    {robot.is_active ? lossOf(robot) : '停用期间的事件不会补发。'}
  </SwitchDialog>
);

export const DeleteRobotDialog = ({ robot, onClose }: Props) => (
  <DeleteDialog resource="robots" noun="机器人" id={robot.id} onClose={onClose}>
    <Typography>
      确定删除机器人 <strong>{robot.name}</strong> 吗？{lossOf(robot)}此操作不能撤销。
    </Typography>
  </DeleteDialog>
);
