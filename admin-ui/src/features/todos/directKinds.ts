import type { TodoKind } from '@contract';

/** The to-dos that can be done without leaving the home page, with the word on their button. */
export const DIRECT_KINDS = {
  reviewTechnical: '审核',
  reviewPlacement: '审核',
  uploadProductionSheet: '上传',
  startProduction: '开始',
  recordInbound: '入库',
  completeInbound: '确认',
  requestOutbound: '出库',
  decideOutbound: '审批',
  completeOutbound: '确认',
} satisfies Partial<Record<TodoKind, string>>;
export type DirectKind = keyof typeof DIRECT_KINDS;

export const isDirect = (kind: TodoKind): kind is DirectKind => kind in DIRECT_KINDS;
