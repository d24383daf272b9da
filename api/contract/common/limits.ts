export const LIMITS = {
  fileBytes: 50 * 1024 * 1024,
  jsonBytes: 1024 * 1024,
  importBytes: 32 * 1024 * 1024,
  importUsers: 500,
  importCustomers: 5000,
  importRows: 5000,
  importDoors: 20_000,
  /** How long the server and the browser wait for an import, which stores its orders one by one. */
  importMs: 15 * 60_000,
  quantity: 1_000_000,
  items: 50,
  doorLines: 2000,
  /** How many parts of door lines one batch, correction or recount may name. */
  doorParts: 20_000,
  doorMillimetres: 20_000,
  doorRemarks: 500,
  /** The size of a form's `doors` field, or of a JSON body that has one. */
  doorBytes: 4 * 1024 * 1024,
  name: 200,
  longText: 2000,
  batchNumber: 50,
  inboundBatchNumberMin: 3,
  labelRanges: 200,
  labelModel: 100,
  batchNotes: 500,
  commentFiles: 5,
  mentions: 20,
  passwordMin: 8,
  passwordMax: 128,
  defaultPageSize: 200,
  maxPageSize: 1000,
  /** How many door lines an event, or a closed change request, carries in a list. */
  listedLines: 20,
  statementRows: 10_000,
  suggestions: 5,
  /** The largest value of an id column on either database. */
  id: 2_147_483_647,
} as const;
