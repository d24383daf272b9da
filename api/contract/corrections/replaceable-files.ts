/** For each of an order's files, the step of the workflow that replaces it. */
export const REPLACED_BY = {
  order_file: 'amend',
  sales_file: 'amend',
  technical_cutting_sheet: 'replaceTechnicalSheet',
  production_sheet: 'replaceProductionSheet',
} as const;

export type ReplaceableField = keyof typeof REPLACED_BY;
