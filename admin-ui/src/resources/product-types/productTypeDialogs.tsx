import { Typography } from '@mui/material';
import { checkInput, createProductTypeInput } from '@contract';
import type { ProductType } from '@contract';
import { FormDialog } from '../../components/form/FormDialog';
import { LineInput } from '../../components/form/inputs';
import type { Command } from '../../providers/useCommand';
import type { Closable } from '../recordCommands';
import { useCreateCommand, useUpdateCommand } from '../recordCommands';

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

/** Retires a type, or brings a retired one back. */
export function ToggleTypeDialog({ type, onClose }: Props) {
  const verb = type.is_active ? '停用' : '启用';
  const command = useUpdateCommand('product-types', type.id, {
    success: `产品类型已${verb}`,
    failure: `${verb}产品类型失败`,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={`${verb}产品类型`}
      width="xs"
      submitLabel={`确认${verb}`}
      command={command}
      defaultValues={{}}
      check={() => ({ data: { is_active: !type.is_active } })}
      onClose={onClose}
    >
      <Typography>
        {verb}后，新订单{type.is_active ? '不能再' : '可以'}选择{' '}
        <strong>{type.display_name}</strong>
        。已有的订单不受影响，照常入库和出库。
      </Typography>
    </FormDialog>
  );
}
