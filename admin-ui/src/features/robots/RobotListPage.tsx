import { Alert, Box } from '@mui/material';
import { useListContext } from 'react-admin';
import { EVENT_TYPE, isLocalAddress, ROBOT_EVENTS, ROBOT_VENDOR } from '@contract';
import type { Robot } from '@contract';
import { ActiveBadge, Badge } from '@/shared/ui/badges';
import type { Column } from '@/shared/list/DataTable';
import { formatDateTime } from '@/shared/text/dates';
import { AdminListPage } from '@/shared/list/AdminListPage';
import { RobotActions } from './RobotActions';
import { AddRobotDialog } from './robotDialogs';

const EVENTS_NAMED = 3;

function describeEvents({ events }: Robot): string {
  if (events.length === ROBOT_EVENTS.length) return '全部事件';
  const named = events.slice(0, EVENTS_NAMED).map((type) => EVENT_TYPE[type].label);
  return named.join('、') + (events.length > EVENTS_NAMED ? `等 ${events.length} 项` : '');
}

function LastResult({ robot: { last_result } }: { robot: Robot }) {
  if (!last_result) return '还没有发送过';
  const { at, failure } = last_result;
  return (
    <>
      <Badge label={failure ? '未送达' : '已送达'} tone={failure ? 'danger' : 'success'} />{' '}
      {formatDateTime(at)}
      {failure && <Box sx={{ mt: 0.5, fontSize: 13, color: 'error.main' }}>{failure}</Box>}
    </>
  );
}

const COLUMNS: Column<Robot>[] = [
  { label: '名称', card: 'title', wrapAt: 100, render: (robot) => robot.name },
  { label: '平台', render: (robot) => ROBOT_VENDOR[robot.vendor].label },
  {
    label: '状态',
    card: 'badge',
    render: ({ is_active }) => <ActiveBadge active={is_active} />,
  },
  { label: '通知事件', wrapAt: 140, render: describeEvents },
  { label: '最近结果', wrapAt: 200, render: (robot) => <LastResult robot={robot} /> },
  { label: '待发送', align: 'right', render: (robot) => `${robot.waiting} 条` },
  { label: '操作', card: 'actions', render: (robot) => <RobotActions robot={robot} /> },
];

function LocalLinkWarning() {
  const robot = useListContext<Robot>().data?.find((one) => isLocalAddress(one.link_origin));
  if (!robot) return null;
  return (
    <Alert severity="warning" sx={{ m: 1.5, overflowWrap: 'anywhere' }}>
      消息里的链接指向 {robot.link_origin}
      ，同事打不开。请用同事使用的地址打开本页并重新保存机器人，或在服务器上设置
      DOORFLOW_PUBLIC_URL。
    </Alert>
  );
}

export default function RobotListPage() {
  return (
    <AdminListPage
      resource="robots"
      noun="机器人"
      title="群机器人"
      hint="订单有进展时，在企业微信、钉钉或飞书群里告诉大家下一步该谁处理"
      columns={COLUMNS}
      createLabel="添加机器人"
      createDialog={AddRobotDialog}
      filters={<LocalLinkWarning />}
      empty="还没有机器人，系统不会向任何群发送消息"
    />
  );
}
