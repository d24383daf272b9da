import type { ProductType } from '@contract';
import { ActiveBadge } from '@/shared/ui/badges';
import type { Column } from '@/shared/list/DataTable';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { AdminListPage } from '@/shared/list/AdminListPage';
import { switchLabel } from '@/shared/records/SwitchDialog';
import { AddTypeDialog, RenameTypeDialog, SwitchTypeDialog } from './productTypeDialogs';

const TypeActions = ({ type }: { type: ProductType }) => (
  <>
    <DialogButton dialog={(close) => <RenameTypeDialog type={type} onClose={close} />}>
      重命名
    </DialogButton>
    <DialogButton
      color={type.is_active ? 'error' : 'primary'}
      dialog={(close) => <SwitchTypeDialog type={type} onClose={close} />}
    >
      {switchLabel(type)}
    </DialogButton>
  </>
);

const COLUMNS: Column<ProductType>[] = [
  { label: '名称', card: 'title', wrapAt: 120, render: (type) => type.display_name },
  { label: '接口标识', wrapAt: 120, render: (type) => type.name },
  {
    label: '状态',
    card: 'badge',
    render: ({ is_active }) => <ActiveBadge active={is_active} />,
  },
  { label: '操作', card: 'actions', render: (type) => <TypeActions type={type} /> },
];

export default function ProductTypeListPage() {
  return (
    <AdminListPage
      resource="product-types"
      noun="产品类型"
      title="产品类型"
      hint="创建订单时可以选择的产品"
      columns={COLUMNS}
      createLabel="添加产品类型"
      createDialog={AddTypeDialog}
    />
  );
}
