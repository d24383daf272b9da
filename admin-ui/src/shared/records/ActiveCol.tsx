import { Col } from '@/shared/list/Col';
import { ActiveBadge } from '@/shared/ui/badges';

export const ActiveCol = () => (
  <Col<{ id: number; is_active: boolean }>
    label="状态"
    card="badge"
    render={(record) => <ActiveBadge active={record.is_active} />}
  />
);
