import type { ProductType } from '@contract';
import type { Column } from '../../components/DataTable';
import { DialogButton } from '../../components/DialogButton';
import { Badge } from '../../components/StatusBadge';
import { AdminListPage } from '../AdminListPage';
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
    <AdminListPage
      resource="product-types"
      noun="产品类型"
      title="产品类型"
      subtitle="创建订单时可以选择的产品"
      columns={COLUMNS}
      createLabel="添加产品类型"
      createDialog={AddTypeDialog}
    />
  );
}
