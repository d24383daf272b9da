import type { ProductType } from '@contract';
import { ActionsCol, Col } from '@/shared/list/Col';
import { List } from '@/shared/list/List';
import { Table } from '@/shared/list/Table';
import { ActiveCol } from '@/shared/records/ActiveCol';
import { SwitchDialog, switchLabel } from '@/shared/records/dialogs';
import { CreateButton, RecordButton, useRecord } from '@/shared/records/RecordButton';
import { ProductTypeCreate } from './ProductTypeCreate';
import { ProductTypeEdit } from './ProductTypeEdit';

function SwitchButton() {
  const type = useRecord<ProductType>();
  const dialog = (
    <SwitchDialog noun="产品类型">
      {switchLabel(type)}后，新订单{type.is_active ? '不能再' : '可以'}选择{' '}
      <strong>{type.display_name}</strong>
      。已有的订单不受影响，照常入库和出库。
    </SwitchDialog>
  );
  return (
    <RecordButton color={type.is_active ? 'error' : 'primary'} dialog={dialog}>
      {switchLabel(type)}
    </RecordButton>
  );
}

export default function ProductTypeList() {
  return (
    <List
      title="产品类型"
      hint="创建订单时可以选择的产品"
      actions={<CreateButton dialog={<ProductTypeCreate />}>添加产品类型</CreateButton>}
    >
      <Table label="产品类型列表" empty="没有符合条件的产品类型">
        <Col source="display_name" label="名称" card="title" wrapAt={120} />
        <Col source="name" label="接口标识" wrapAt={120} />
        <ActiveCol />
        <ActionsCol>
          <RecordButton dialog={<ProductTypeEdit />}>重命名</RecordButton>
          <SwitchButton />
        </ActionsCol>
      </Table>
    </List>
  );
}
