import type {
  AmendOrderInput,
  ChangeDecisionInput,
  ChangeRequest,
  ChangeRequestActionResult,
  ChangeWithdrawalInput,
  Page,
  QueueRow,
  SheetConfirmationInput,
  VersionInput,
} from '@contract';
import { orderCommand } from '@/domain/api/commands';
import { commandsUnder, read } from '@/shared/api/verbs';
import type { ById, Files } from '@/shared/api/verbs';

const requestCommand = commandsUnder<ChangeRequestActionResult>('orders/change-requests');

export const changeVerbs = {
  getChangeRequest: read<ChangeRequest, ById>('orders/change-requests/:id/details/'),

  amendDelivery: orderCommand<AmendOrderInput>('put', 'amend'),
  requestChange: orderCommand<Partial<AmendOrderInput>>('post', 'change-requests'),
  withdrawChange: requestCommand<ChangeWithdrawalInput>('post', 'withdraw'),
  decideChange: requestCommand<ChangeDecisionInput>('put', 'decide'),
  confirmSheets: orderCommand<
    SheetConfirmationInput & Files<'technical_cutting_sheet' | 'production_sheet'>
  >('post', 'confirm-sheets'),
  getChangedOrders: read<Page<QueueRow>, { changed: 'true'; view: 'summary'; page_size: number }>(
    'orders/warehouse-orders/',
  ),
  acknowledgeChange: orderCommand<VersionInput>('post', 'acknowledge-change'),
};
