import ApprovalOutlined from '@mui/icons-material/ApprovalOutlined';
import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { approvalVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.outboundApproval,
    requires: 'outbound.approve',
    component: lazy(() => import('./OutboundApprovalPage')),
    hasOrderActions: true,
    menu: { label: '出库审批', icon: ApprovalOutlined },
  },
];

export const approvals = { pages, verbs: approvalVerbs };

export { DecisionButtons } from './DecisionButtons';
export { OutboundDecisionDialog } from './OutboundDecisionDialog';
