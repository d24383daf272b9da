export const APPROVAL_NOTES = '审批通过，可以出库';

export const OVERRIDE_LABEL = '暂停期间特批这一批';

export const ASK_AN_ADMIN = '解除暂停后才能通过。只放行这一批，请找管理员特批。';

/** An admin who passes a held batch must write a reason. The prefilled notes do not count. */
export const overrideProblem = (notes: string | null) =>
  ['', APPROVAL_NOTES].includes(notes?.trim() ?? '') ? '请写明特批的理由' : undefined;
