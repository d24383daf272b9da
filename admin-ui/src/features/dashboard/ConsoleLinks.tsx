import { can } from '@contract';
import type { AdminStats, BuiltInRole } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { OVERVIEW_POLL } from './counts';
import { Shortcuts } from './Shortcuts';
import type { Shortcut } from './Shortcuts';

const TECHNICIAN: BuiltInRole = 'technician';

const WORKBENCH: Shortcut = {
  label: '技术员工作台',
  hint: '下载普通下料单，上传生产面单',
  to: '/technician',
};

export function ConsoleLinks({ stats }: { stats: AdminStats | undefined }) {
  const user = useCurrentUser();
  const batches = useVerbQuery(
    'getOutboundBatches',
    { list: 'pending-approval', page_size: 1 },
    { ...OVERVIEW_POLL, enabled: can(user, 'outbound.approve') },
  );
  const queues: Shortcut[] = [
    {
      label: '技术审核',
      hint: '审核订单，上传技术下料单',
      to: '/admin/orders/review',
      count: stats?.pending_orders,
    },
    {
      label: '下单审核',
      hint: '确认订单可以投入生产',
      to: '/admin/orders/admin-review',
      count: stats?.order_placement_pending_orders,
    },
    {
      label: '出库审批',
      hint: '批准或拒绝出库批次',
      to: '/admin/outbound-approval',
      count: batches.data?.count,
    },
  ];
  return (
    <Shortcuts
      title="快捷入口"
      links={[
        ...queues.map((queue) => ({ ...queue, waiting: true })),
        ...(user.role_names.includes(TECHNICIAN) ? [WORKBENCH] : []),
        {
          label: '全部订单',
          hint: '浏览和搜索订单记录',
          to: '/orders',
          count: stats?.total_orders,
        },
        {
          label: '用户管理',
          hint: '账号、角色和密码',
          to: '/admin/users',
          count: stats?.total_users,
        },
      ]}
    />
  );
}
