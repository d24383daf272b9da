import { checkInput, EVENT_TYPE, ROBOT_VENDOR, updateRobotInput } from '@contract';
import type { Robot } from '@contract';
import { EditDialog } from '@/shared/records/dialogs';
import { useRecord } from '@/shared/records/RecordButton';
import { fieldsOf, RobotInputs, valuesOf } from './RobotInputs';

const factsOf = (robot: Robot) => ({
  名称: robot.name,
  通知的事件: robot.events.map((type) => EVENT_TYPE[type].label).join('、'),
  签名密钥: robot.has_secret ? '已设置' : '',
});

export function RobotEdit() {
  const robot = useRecord<Robot>();
  return (
    <EditDialog
      title={`编辑${ROBOT_VENDOR[robot.vendor].label}机器人`}
      submitLabel="保存"
      success="机器人已保存"
      failure="保存机器人失败"
      defaultValues={valuesOf(robot)}
      facts={factsOf}
      check={(values) => checkInput(updateRobotInput, fieldsOf(values))}
    >
      <RobotInputs robot={robot} />
    </EditDialog>
  );
}
