import { Card } from '@mui/material';
import type { ProductType } from '@contract';
import type { Column } from '../../components/DataTable';
import { DialogButton } from '../../components/DialogButton';
import { PageHeader } from '../../components/PageHeader';
import { Badge } from '../../components/StatusBadge';
import { CreateButton } from '../CreateButton';
import { ResourceList, ResourceTable } from '../ResourceList';
import { AddTypeDialog, RenameTypeDialog, ToggleTypeDialog } from './productTypeDialogs';

const TypeActions = ({ type }: { type: ProductType }) => (
  <>
    <DialogButton dialog={(close) => <RenameTypeDialog type={type} onClose={close} />}>
      重命名
    </DialogButton>
    <DialogButton
      color={type.is_active ? 'error' : 'primary'}
      dialog={(close) => <ToggleTypeDialog type={type} onClose={close} />}
    >
      {type.is_active ? '停用' : '启用'}
    </DialogButton>
  </>
);

const COLUMNS: Column<ProductType>[] = [
  { label: '名称', card: 'title', wrapAt: 120, render: (type) => type.display_name },
  { label: '接口标识', wrapAt: 120, render: (type) => type.name },
  {
    label: '状态',
    card: 'badge',
    render: ({ is_active }) => (
      <Badge label={is_active ? '使用中' : '已停用'} tone={is_active ? 'success' : 'neutral'} />
    ),
  },
  { label: '操作', card: 'actions', render: (type) => <TypeActions type={type} /> },
];

export default function ProductTypeListPage() {
  return (
    <ResourceList resource="product-types">
      <PageHeader
        title="产品类型"
        subtitle="创建订单时可以选择的产品"
        actions={<CreateButton label="添加产品类型" dialog={AddTypeDialog} />}
      />
      <Card>
        <ResourceTable
          label="产品类型列表"
          columns={COLUMNS}
          empty="暂无产品类型"
          whatFailed="获取产品类型失败"
        />
      </Card>
    </ResourceList>
  );
}
