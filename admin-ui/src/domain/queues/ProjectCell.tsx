import { Box, Typography } from '@mui/material';
import type { OrderBrief, Progress } from '@contract';
import { customerBeside } from '@/domain/orders/describe';
import { DueDate } from '@/domain/orders/DueDate';
import { HoldMark } from '@/domain/orders/HoldNotice';
import { ProgressMark } from '@/domain/orders/ProgressMark';

const caption = {
  variant: 'caption',
  component: 'div',
  color: 'textSecondary',
  sx: { fontWeight: 400 },
} as const;

/** The project, over its customer and due date if it has them. A queue has no room for more columns. */
export const ProjectCell = ({
  order,
}: {
  order: Pick<OrderBrief, 'project_name' | 'customer' | 'due_date' | 'status' | 'hold'> & {
    progress?: Progress | null;
  };
}) => (
  <div>
    {order.project_name}
    <Box
      sx={{
        display: { xs: 'flex', sm: 'block' },
        flexWrap: 'wrap',
        alignItems: 'baseline',
        columnGap: 1,
      }}
    >
      {customerBeside(order) && <Typography {...caption}>{order.customer}</Typography>}
      {order.due_date && (
        <Typography {...caption}>
          <DueDate order={order} prefix="交期" />
        </Typography>
      )}
    </Box>
    <ProgressMark progress={order.progress} />
    <HoldMark hold={order.hold} />
  </div>
);
