import { Box, Stack } from '@mui/material';
import { useNavigate } from 'react-router-dom';
import { FILE_MESSAGES } from '@contract';
import { CommandForm } from '../../../components/form/CommandForm';
import { SubmitBar } from '../../../components/form/SubmitBar';
import { PageHeader } from '../../../components/PageHeader';
import { displayName, useCurrentUser } from '../../../providers/currentUser';
import { useCommand } from '../../../providers/useCommand';
import { OrderInputs } from './OrderInputs';
import { BLANK_ORDER, checkOrder } from './orderValues';
import type { OrderValues } from './orderValues';

const check = (values: OrderValues) =>
  checkOrder(values, {
    order_file: FILE_MESSAGES.orderFileMissing,
    sales_file: FILE_MESSAGES.salesFileMissing,
  });

export default function CreateOrderPage() {
  const navigate = useNavigate();
  const command = useCommand('createOrder', {
    success: '订单创建成功！',
    failure: '创建订单失败，请重试',
    onSuccess: ({ order }) => void navigate(`/orders/${order.id}`),
  });
  const defaultValues = { ...BLANK_ORDER, ordered_by: displayName(useCurrentUser()) };

  return (
    <Box sx={{ maxWidth: 860 }}>
      <PageHeader
        title="创建订单"
        subtitle="提交后，订单进入技术审核。"
        back={{ to: '/orders', label: '返回订单列表' }}
      />
      <CommandForm command={command} defaultValues={defaultValues} check={check}>
        <Stack spacing={2}>
          <OrderInputs />
          <SubmitBar command={command} submitLabel="提交订单" />
        </Stack>
      </CommandForm>
    </Box>
  );
}
