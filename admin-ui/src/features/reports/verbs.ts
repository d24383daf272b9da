import type { Ledger, Movement, OutboundBatch, Page, StockReportLine } from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';

/** Filters as the address bar holds them. The server checks them, and names any that is wrong. */
export type ReportParams = Record<string, string | number | undefined>;

const report =
  <Answer>(route: string) =>
  (params: ReportParams, options?: CallOptions) =>
    api.get<Answer>(`reports/${route}/`, params, options);

/** A line is one product type of one order, and that is its key in tables and exports. */
function reportOfLines<Answer extends Page<{ order_id: number; product_type_name: string }>>(
  route: string,
) {
  return async (params: ReportParams, options?: CallOptions) => {
    const { results, ...page } = await report<Answer>(route)(params, options);
    const keyed = (line: Answer['results'][number]) => ({
      ...line,
      id: `${line.order_id} ${line.product_type_name}`,
    });
    return { ...page, results: results.map(keyed) };
  };
}

export const reportVerbs = {
  getLedger: reportOfLines<Ledger>('stock-ledger'),
  getMovements: report<Page<Movement>>('stock-movements'),
  getStockOnHand: reportOfLines<Page<StockReportLine>>('stock-on-hand'),
  getDecisions: report<Page<OutboundBatch>>('outbound-decisions'),
};
