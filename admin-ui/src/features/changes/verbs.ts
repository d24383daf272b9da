import type {
  AmendOrderInput,
  ChangeDecisionInput,
  ChangeRequest,
  ChangeRequestActionResult,
  ChangeWithdrawalInput,
  Page,
  SheetConfirmationInput,
} from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import { commandsUnder, orderCommand } from '@/shared/api/verbs';
import type { ById, Files } from '@/shared/api/verbs';

const requestCommand = commandsUnder<ChangeRequestActionResult>('orders/change-requests');

export const changeVerbs = {
  getLatestChangeRequest: ({ id }: ById, options?: CallOptions) =>
    api.get<Page<ChangeRequest>>(`orders/${id}/change-requests/`, { page_size: 1 }, options),

  amendDelivery: orderCommand<AmendOrderInput>('put', 'amend'),
  requestChange: orderCommand<Partial<AmendOrderInput>>('post', 'change-requests'),
  withdrawChange: requestCommand<ChangeWithdrawalInput>('post', 'withdraw'),
  decideChange: requestCommand<ChangeDecisionInput>('put', 'decide'),
  confirmSheets: orderCommand<
    SheetConfirmationInput & Files<'technical_cutting_sheet' | 'production_sheet'>
  >('post', 'confirm-sheets'),
};
