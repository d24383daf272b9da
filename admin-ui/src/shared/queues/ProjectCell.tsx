import { Typography } from '@mui/material';
import type { OrderBrief } from '@contract';
import { DueDate } from '@/shared/orders/DueDate';

/** The project, over its due date if it has one. A queue has no room for another column. */
export const ProjectCell = ({
  order,
}: {
  order: Pick<OrderBrief, 'project_name' | 'due_date' | 'status'>;
}) => (
  <>
    {order.project_name}
    {order.due_date && (
      <Typography variant="caption" component="div" color="textSecondary">
        <DueDate order={order} prefix="交期" />
      </Typography>
    )}
  </>
);
