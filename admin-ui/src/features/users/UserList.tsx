import type { User } from '@contract';
import { ActionsCol, Col } from '@/shared/list/Col';
import { ChoiceFilter, FilterBar } from '@/shared/list/filters';
import { List } from '@/shared/list/List';
import { SearchFilter } from '@/shared/list/SearchFilter';
import { Table } from '@/shared/list/Table';
import { useRoles } from '@/shared/list/useAllRecords';
import { CreateButton } from '@/shared/records/RecordButton';
import { formatDate } from '@/shared/text/dates';
import { ActiveBadge, Badge, BadgeList } from '@/shared/ui/badges';
import { ReissueSlipsButton } from './slips/ReissueSlipsButton';
import { UserActions } from './UserActions';
import { UserCreate } from './UserCreate';

function UserFilters() {
  const { data: roles = [] } = useRoles();
  return (
    <FilterBar>
      <SearchFilter label="搜索用户名、姓名或部门" />
      <ChoiceFilter
        source="role_id"
        label="角色"
        any="全部角色"
        choices={Object.fromEntries(roles.map((role) => [role.id, role.display_name]))}
        parse={Number}
      />
      <ChoiceFilter
        source="is_active"
        label="状态"
        any="全部状态"
        choices={{ true: '已启用', false: '已停用' }}
        parse={(active) => active === 'true'}
      />
    </FilterBar>
  );
}

const rolesOf = (user: User) => <BadgeList labels={user.role_display_names} tone="active" />;

const contactOf = ({ phone, email }: User) =>
  phone || email ? (
    <>
      <div>{phone}</div>
      <div>{email}</div>
    </>
  ) : (
    '-'
  );

function stateOf(user: User) {
  if (user.is_active && user.must_change_password) return <Badge label="待改密码" tone="waiting" />;
  return <ActiveBadge active={user.is_active} />;
}

const createdOn = (user: User) => formatDate(user.created_at);

export default function UserList() {
  return (
    <List
      title="用户管理"
      hint="员工的账号和角色"
      actions={
        <>
          <ReissueSlipsButton />
          <CreateButton dialog={<UserCreate />}>创建用户</CreateButton>
        </>
      }
      filters={<UserFilters />}
    >
      <Table label="用户列表" empty="没有符合条件的用户">
        <Col source="username" label="用户名" sortable card="title" wrapAt={90} />
        <Col source="full_name" label="姓名" sortable wrapAt={70} />
        <Col label="角色" wrapAt={90} render={rolesOf} />
        <Col source="department" label="部门" sortable wrapAt={70} />
        <Col label="联系方式" wrapAt={120} render={contactOf} />
        <Col label="状态" card="badge" render={stateOf} />
        <Col source="created_at" label="创建日期" sortable render={createdOn} />
        <ActionsCol>
          <UserActions />
        </ActionsCol>
      </Table>
    </List>
  );
}
