import { checkInput, createStageInput } from '@contract';
import type { Stage } from '@contract';
import { LineInput } from '@/shared/form/inputs';
import { CreateDialog, EditDialog } from '@/shared/records/dialogs';
import { useRecord } from '@/shared/records/RecordButton';

const check = (values: object) => checkInput(createStageInput, values);

const StageInputs = ({
  nameHint,
  positionHint = '',
}: {
  nameHint?: string;
  positionHint?: string;
}) => (
  <>
    <LineInput source="name" label="工序名称" isRequired autoFocus helperText={nameHint} />
    <LineInput
      source="position"
      label="顺序"
      inputMode="numeric"
      helperText={`数字小的排在前面${positionHint}`}
    />
  </>
);

export const StageCreate = () => (
  <CreateDialog
    title="添加工序"
    width="xs"
    submitLabel="添加"
    success="工序添加成功"
    failure="添加工序失败"
    defaultValues={{ name: '', position: '' }}
    check={check}
  >
    <StageInputs positionHint="，不填则排在最后" />
  </CreateDialog>
);

export function StageEdit() {
  const { name, position } = useRecord<Stage>();
  return (
    <EditDialog
      title="修改工序"
      width="xs"
      submitLabel="保存"
      success="工序已修改"
      failure="修改工序失败"
      defaultValues={{ name, position: String(position) }}
      facts={(stage: Stage) => ({ 名称: stage.name, 顺序: String(stage.position) })}
      check={check}
    >
      <StageInputs nameHint="正在这道工序的订单也会显示新名称" />
    </EditDialog>
  );
}
