import { Box, Card } from '@mui/material';
import { ACCOUNT_EVENT, ACCOUNT_EVENT_TYPES } from '@contract';
import type { AccountEvent } from '@contract';
import { Badge } from '@/shared/ui/badges';
import type { Column } from '@/shared/list/DataTable';
import { formatDateTime } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';
import { PageHeader } from '@/shared/ui/PageHeader';
import { ChoiceFilter } from '@/shared/list/filterInputs';
import { ListToolbar } from '@/shared/list/ListToolbar';
import { NEWEST_FIRST, ResourceList, ResourceTable } from '@/shared/list/ResourceList';
import { sortedBy } from '@/shared/list/SortHeader';
import { useListFilter } from '@/shared/list/useListFilter';

const TYPE_LABELS = Object.fromEntries(
  ACCOUNT_EVENT_TYPES.map((type) => [type, ACCOUNT_EVENT[type].label]),
);

function actorOf({ actor, type }: AccountEvent): string {
  if (actor) return describePerson(actor);
  return type === 'sign_in_failed' ? '-' : '服务器命令';
}

const COLUMNS: Column<AccountEvent>[] = [
  {
    ...sortedBy('created_at', '时间'),
    card: 'title',
    render: (event) => formatDateTime(event.created_at),
  },
  { label: '类型', card: 'badge', render: (event) => <Badge {...ACCOUNT_EVENT[event.type]} /> },
  { label: '账号', wrapAt: 120, render: ({ user }) => describePerson(user) },
  { label: '操作人', wrapAt: 120, render: actorOf },
  { label: 'IP 地址', render: (event) => event.address || '-' },
  {
    label: '详情',
    wrapAt: 200,
    render: (event) => <Box sx={{ whiteSpace: 'pre-line' }}>{event.details || '-'}</Box>,
  },
];

function Filters() {
  const { given, change } = useListFilter<{ q?: string; type?: string }>();
  return (
    <ListToolbar label="搜索用户名、姓名或完整 IP 地址">
      <ChoiceFilter
        label="类型"
        any="全部类型"
        choices={TYPE_LABELS}
        value={given.type}
        onChange={(type) => change({ type })}
      />
    </ListToolbar>
  );
}

export default function AccountEventListPage() {
  return (
    <ResourceList resource="account-events" sort={NEWEST_FIRST}>
      <PageHeader title="账号记录" subtitle="登录记录保留一年；用户和角色的变更永久保留" />
      <Card>
        <Filters />
        <ResourceTable
          label="账号记录"
          columns={COLUMNS}
          empty="没有符合条件的记录"
          whatFailed="获取账号记录失败"
        />
      </Card>
    </ResourceList>
  );
}
