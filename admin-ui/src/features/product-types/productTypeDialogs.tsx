import { checkInput, createProductTypeInput } from '@contract';
import type { ProductType } from '@contract';
import { FormDialog } from '@/shared/form/FormDialog';
import { LineInput } from '@/shared/form/inputs';
import type { Command } from '@/shared/api/useCommand';
import { useCreateCommand, useUpdateCommand } from '@/shared/records/recordCommands';
import type { Closable } from '@/shared/records/recordCommands';
import { SwitchDialog, switchLabel } from '@/shared/records/SwitchDialog';

type Props = Closable & { type: ProductType };

const NameForm = ({
  type,
  ...dialog
}: Closable & { type?: ProductType; command: Command<object> }) => (
  <FormDialog
    {...dialog}
    title={type ? '重命名产品类型' : '添加产品类型'}
    width="xs"
    submitLabel={type ? '保存' : '添加'}
    defaultValues={{ display_name: type?.display_name ?? '' }}
    check={(values) => checkInput(createProductTypeInput, values)}
  >
    <LineInput
      source="display_name"
      label="产品类型名称"
      isRequired
      autoFocus
      helperText={type ? '已有的订单也会显示新名称' : '添加后即可在创建订单时选择'}
    />
  </FormDialog>
);

export function AddTypeDialog({ onClose }: Closable) {
  const command = useCreateCommand('product-types', {
    success: '产品类型添加成功',
    failure: '添加产品类型失败',
    onSuccess: onClose,
  });
  return <NameForm command={command} onClose={onClose} />;
}

export function RenameTypeDialog({ type, onClose }: Props) {
  const command = useUpdateCommand('product-types', type.id, {
    success: '产品类型已重命名',
    failure: '重命名产品类型失败',
    onSuccess: onClose,
  });
  return <NameForm type={type} command={command} onClose={onClose} />;
}

export const SwitchTypeDialog = ({ type, onClose }: Props) => (
  <SwitchDialog resource="product-types" noun="产品类型" record={type} onClose={onClose}>
    {switchLabel(type)}后，新订单{type.is_active ? '不能再' : '可以'}选择{' '}
    <strong>{type.display_name}</strong>
    。已有的订单不受影响，照常入库和出库。
  </SwitchDialog>
);
