import { GRANTABLE_CAPABILITIES } from '@contract';
import { ChecklistInput } from '@/shared/form/ChecklistInput';
import { LineInput } from '@/shared/form/inputs';

const CHOICES = Object.entries(GRANTABLE_CAPABILITIES).map(([id, name]) => ({ id, name }));

export const RoleInputs = () => (
  <>
    <LineInput source="display_name" label="角色名称" isRequired autoFocus />
    <ChecklistInput
      source="capabilities"
      label="权限"
      choices={CHOICES}
      columnWidth={250}
      helperText="所有角色都能查看订单。下单审核、删除订单以及管理用户、角色和产品类型仅限管理员。"
    />
  </>
);
