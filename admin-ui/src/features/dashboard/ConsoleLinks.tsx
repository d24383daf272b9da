import { can } from '@contract';
import type { AdminStats, BuiltInRole } from '@contract';
import { useListCount } from '@/domain/api/useListCount';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';
import { OVERVIEW_POLL } from './counts';
import { Shortcuts } from './Shortcuts';
import type { Shortcut } from './Shortcuts';

const TECHNICIAN: BuiltInRole = 'technician';

const WORKBENCH: Shortcut = {
  label: '技术员工作台',
  hint: '下载普通下料单，上传生产面单',
  to: PATHS.productionAlias,
};

export function ConsoleLinks({ stats }: { stats: AdminStats | undefined }) {
  const user = useCurrentUser();
  const batches = useListCount(
    'orders/outbound-batches/pending-approval',
    {},
    { ...OVERVIEW_POLL, enabled: can(user, 'outbound.approve') },
  );
  const queues: Shortcut[] = [
    {
      label: '技术审核',
      hint: '审核订单，上传技术下料单',
      to: PATHS.technicalReview,
      count: stats?.pending_orders,
    },
    {
      label: '下单审核',
      hint: '确认订单可以投入生产',
      to: PATHS.placementReview,
      count: stats?.order_placement_pending_orders,
    },
    {
      label: '出库审批',
      hint: '批准或拒绝出库批次',
      to: PATHS.outboundApproval,
      count: batches,
    },
  ];
  return (
    <Shortcuts
      title="快捷入口"
      links={[
        ...queues.map((queue) => ({ ...queue, waiting: true })),
        ...(user.role_names.includes(TECHNICIAN) ? [WORKBENCH] : []),
        { label: '经营月报', hint: '接单、出库、交期和各环节用时', to: PATHS.monthly },
        {
          label: '全部订单',
          hint: '浏览和搜索订单记录',
          to: PATHS.orders,
          count: stats?.total_orders,
        },
        {
          label: '用户管理',
          hint: '账号、角色和密码',
          to: PATHS.users,
          count: stats?.total_users,
        },
      ]}
    />
  );
}
