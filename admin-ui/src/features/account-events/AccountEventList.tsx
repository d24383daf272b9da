import { Box } from '@mui/material';
import { ACCOUNT_EVENT, ACCOUNT_EVENT_TYPES } from '@contract';
import type { AccountEvent } from '@contract';
import { Col } from '@/shared/list/Col';
import { ChoiceFilter, FilterBar } from '@/shared/list/filters';
import { List, NEWEST_FIRST } from '@/shared/list/List';
import { SearchFilter } from '@/shared/list/SearchFilter';
import { Table } from '@/shared/list/Table';
import { formatDateTime } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';
import { Badge } from '@/shared/ui/badges';

const TYPE_LABELS = Object.fromEntries(
  ACCOUNT_EVENT_TYPES.map((type) => [type, ACCOUNT_EVENT[type].label]),
);

function actorOf({ actor, type }: AccountEvent): string {
  if (actor) return describePerson(actor);
  return type === 'sign_in_failed' ? '-' : '服务器命令';
}

const timeOf = (event: AccountEvent) => formatDateTime(event.created_at);
const typeOf = (event: AccountEvent) => <Badge {...ACCOUNT_EVENT[event.type]} />;
const detailsOf = (event: AccountEvent) => (
  <Box sx={{ whiteSpace: 'pre-line' }}>{event.details || '-'}</Box>
);

export default function AccountEventList() {
  return (
    <List
      sort={NEWEST_FIRST}
      title="账号记录"
      subtitle="登录记录保留一年；用户和角色的变更永久保留"
      filters={
        <FilterBar>
          <SearchFilter label="搜索用户名、姓名或完整 IP 地址" />
          <ChoiceFilter source="type" label="类型" any="全部类型" choices={TYPE_LABELS} />
        </FilterBar>
      }
    >
      <Table label="账号记录" empty="没有符合条件的记录">
        <Col source="created_at" label="时间" sortable card="title" render={timeOf} />
        <Col label="类型" card="badge" render={typeOf} />
        <Col<AccountEvent> label="账号" wrapAt={120} render={({ user }) => describePerson(user)} />
        <Col label="操作人" wrapAt={120} render={actorOf} />
        <Col source="address" label="IP 地址" />
        <Col label="详情" wrapAt={200} render={detailsOf} />
      </Table>
    </List>
  );
}
