import { Alert, Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { CAPABILITIES, CAPABILITY_LABELS } from '@contract';
import type { Role } from '@contract';
import { listLink, PATHS } from '@/domain/pages/paths';
import { ActionsCol, Col } from '@/shared/list/Col';
import { List } from '@/shared/list/List';
import { Table } from '@/shared/list/Table';
import { DeleteDialog } from '@/shared/records/dialogs';
import { CreateButton, RecordButton, useRecord } from '@/shared/records/RecordButton';
import { displayName } from '@/shared/text/describe';
import { Badge, BadgeList } from '@/shared/ui/badges';
import { RoleCreate } from './RoleCreate';
import { RoleEdit } from './RoleEdit';

const NAMES_SHOWN = 6;

const kindOf = ({ built_in }: Role) => (
  <Badge label={built_in ? '内置' : '自定义'} tone={built_in ? 'neutral' : 'success'} />
);

function powersOf({ capabilities }: Role): string[] {
  if (capabilities.length === CAPABILITIES.length) return ['全部权限'];
  if (capabilities.length === 0) return ['仅查看订单'];
  return capabilities.map((capability) => CAPABILITY_LABELS[capability]);
}

function membersOf({ id, members }: Role) {
  if (members.length === 0) return '暂无成员';
  const names = members.slice(0, NAMES_SHOWN).map(displayName).join('、');
  return (
    <Link component={RouterLink} to={listLink(PATHS.users, { role_id: id })}>
      {members.length > NAMES_SHOWN ? `${names}等 ${members.length} 人` : names}
    </Link>
  );
}

function RoleDelete() {
  const { display_name, members } = useRecord<Role>();
  return (
    <DeleteDialog noun="角色" blocked={members.length > 0}>
      {members.length > 0 ? (
        <Alert severity="warning">
          还有 {members.length} 位用户使用“{display_name}”。请先在用户管理中为他们换用其他角色。
        </Alert>
      ) : (
        <Typography>
          确定删除角色 <strong>{display_name}</strong> 吗？此操作不能撤销。
        </Typography>
      )}
    </DeleteDialog>
  );
}

const actionsOf = (role: Role) =>
  !role.built_in && (
    <>
      <RecordButton dialog={<RoleEdit />}>编辑</RecordButton>
      <RecordButton color="error" dialog={<RoleDelete />}>
        删除
      </RecordButton>
    </>
  );

export default function RoleList() {
  return (
    <List
      title="角色管理"
      hint="用户拥有其所有角色的权限；内置角色不能修改"
      actions={<CreateButton dialog={<RoleCreate />}>创建角色</CreateButton>}
    >
      <Table label="角色列表" empty="没有符合条件的角色">
        <Col source="display_name" label="角色" card="title" wrapAt={100} />
        <Col label="类型" card="badge" render={kindOf} />
        <Col<Role>
          label="权限"
          wrapAt={220}
          render={(role) => <BadgeList labels={powersOf(role)} tone="active" />}
        />
        <Col label="成员" wrapAt={140} render={membersOf} />
        <ActionsCol render={actionsOf} />
      </Table>
    </List>
  );
}
