import type { Stage } from '@contract';
import { ActionsCol, Col } from '@/shared/list/Col';
import { List } from '@/shared/list/List';
import { Table } from '@/shared/list/Table';
import { ActiveCol } from '@/shared/records/ActiveCol';
import { SwitchDialog, switchLabel } from '@/shared/records/dialogs';
import { CreateButton, RecordButton, useRecord } from '@/shared/records/RecordButton';
import { StageCreate, StageEdit } from './stageDialogs';
import { IN_POSITION } from './useStages';

function SwitchButton() {
  const stage = useRecord<Stage>();
  const effect = stage.is_active ? '不能再选它，正在这道工序的订单不受影响' : '可以选它';
  return (
    <RecordButton
      color={stage.is_active ? 'error' : 'primary'}
      dialog={
        <SwitchDialog noun="工序">
          {switchLabel(stage)} <strong>{stage.name}</strong> 后，登记进度时{effect}。
        </SwitchDialog>
      }
    >
      {switchLabel(stage)}
    </RecordButton>
  );
}

export default function StageList() {
  return (
    <List
      title="车间工序"
      hint="登记进度时可以选择的工序"
      sort={IN_POSITION}
      actions={<CreateButton dialog={<StageCreate />}>添加工序</CreateButton>}
    >
      <Table label="工序列表" empty="还没有工序">
        <Col source="name" label="名称" card="title" wrapAt={120} />
        <Col source="position" label="顺序" />
        <ActiveCol />
        <ActionsCol card="aside">
          <RecordButton dialog={<StageEdit />}>修改</RecordButton>
          <SwitchButton />
        </ActionsCol>
      </Table>
    </List>
  );
}
