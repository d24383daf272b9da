import { checkInput, createRobotInput } from '@contract';
import { CreateDialog } from '@/shared/records/dialogs';
import { fieldsOf, RobotInputs, valuesOf } from './RobotInputs';

export const RobotCreate = () => (
  <CreateDialog
    title="添加机器人"
    submitLabel="添加"
    success="机器人添加成功，可以发一条测试消息"
    failure="添加机器人失败"
    defaultValues={valuesOf()}
    check={(values) => checkInput(createRobotInput, fieldsOf(values))}
  >
    <RobotInputs />
  </CreateDialog>
);
