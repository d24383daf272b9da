import { APPROVAL_STATUS, orderStatusLook } from '@contract';
import type { ApprovalStatus } from '@contract';
import { Badge } from '@/shared/ui/badges';

export const StatusBadge = ({ status }: { status: string }) => (
  <Badge {...orderStatusLook(status)} />
);

export const ApprovalBadge = ({ status }: { status: ApprovalStatus }) => (
  <Badge {...APPROVAL_STATUS[status]} />
);
