/** Every error code that the API answers, with its HTTP status. */
export const ERROR_STATUS = {
  invalid_input: 400,
  quantity_exceeded: 400,
  name_taken: 400,
  locked: 400,
  invalid_credentials: 401,
  unauthenticated: 401,
  forbidden: 403,
  password_change_required: 403,
  not_found: 404,
  wrong_state: 409,
  stale_version: 409,
  idempotency_conflict: 409,
  too_large: 413,
  too_many_attempts: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/**
 * One Chinese sentence for each field. A nested field's key is written `order_items.0.quantity`.
 */
export type FieldErrors = Record<string, string>;
