import { displayName } from '@contract';
import type { Colleague } from '@contract';

/** With their roles, which tell namesakes apart and let one find "the technician". */
export const asChoice = (colleague: Colleague) => ({
  id: colleague.id,
  name: `${displayName(colleague)}（${colleague.role_display_names.join('、')}）`,
});
