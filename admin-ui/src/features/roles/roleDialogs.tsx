import { Alert, Typography } from '@mui/material';
import { checkInput, createRoleInput, GRANTABLE_CAPABILITIES } from '@contract';
import type { Role } from '@contract';
import { ChecklistInput } from '@/shared/form/ChecklistInput';
import { FormDialog } from '@/shared/form/FormDialog';
import { LineInput } from '@/shared/form/inputs';
import type { Command } from '@/shared/api/useCommand';
import type { Closable } from '@/shared/records/recordCommands';
import { DeleteDialog } from '@/shared/records/DeleteDialog';
import { useCreateCommand, useUpdateCommand } from '@/shared/records/recordCommands';

const CHOICES = Object.entries(GRANTABLE_CAPABILITIES).map(([id, name]) => ({ id, name }));

const RoleForm = ({ role, ...dialog }: Closable & { role?: Role; command: Command<object> }) => (
  <FormDialog
    {...dialog}
    title={role ? '编辑角色' : '创建角色'}
    submitLabel={role ? '保存' : '创建'}
    defaultValues={{
      display_name: role?.display_name ?? '',
      capabilities: role?.capabilities ?? [],
    }}
    check={(values) => checkInput(createRoleInput, values)}
  >
    <LineInput source="display_name" label="角色名称" isRequired autoFocus />
    <ChecklistInput
      source="capabilities"
      label="权限"
      choices={CHOICES}
      columnWidth={250}
      helperText="所有角色都能查看订单。下单审核、删除订单以及管理用户、角色和产品类型仅限管理员。"
    />
    {role && role.members.length > 0 && (
      <Alert severity="info">保存后，立即对该角色的 {role.members.length} 位成员生效。</Alert>
    )}
  </FormDialog>
);

export function CreateRoleDialog({ onClose }: Closable) {
  const command = useCreateCommand('roles', {
    success: '角色创建成功',
    failure: '创建角色失败',
    onSuccess: onClose,
  });
  return <RoleForm command={command} onClose={onClose} />;
}

export function EditRoleDialog({ role, onClose }: Closable & { role: Role }) {
  const command = useUpdateCommand('roles', role.id, {
    success: '角色更新成功',
    failure: '更新角色失败',
    onSuccess: onClose,
  });
  return <RoleForm role={role} command={command} onClose={onClose} />;
}

export function DeleteRoleDialog({ role, onClose }: Closable & { role: Role }) {
  const holders = role.members.length;
  return (
    <DeleteDialog resource="roles" noun="角色" id={role.id} blocked={holders > 0} onClose={onClose}>
      {holders > 0 ? (
        <Alert severity="warning">
          还有 {holders} 位用户使用“{role.display_name}”。请先在用户管理中为他们换用其他角色。
        </Alert>
      ) : (
        <Typography>
          确定删除角色 <strong>{role.display_name}</strong> 吗？此操作不能撤销。
        </Typography>
      )}
    </DeleteDialog>
  );
}
