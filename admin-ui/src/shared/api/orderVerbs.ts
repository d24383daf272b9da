import type {
  CreateOrderInput,
  DueState,
  FileField,
  Order,
  OrderActionResult,
  OrderEvent,
  Page,
  PlacementReviewInput,
  ProductionSheetInput,
  ProductType,
  QueueName,
  ResubmitOrderInput,
  TechnicalReviewInput,
} from '@contract';
import { api, getAllPages } from './api';
import type { CallOptions } from './api';

export type ById<Fields = unknown> = { id: number } & Fields;
export type Files<Field extends FileField> = Partial<Record<Field, File>>;
export type OrderFiles = Files<'order_file' | 'sales_file'>;
export type PageParams = { q?: string; page?: number; page_size?: number };

/** A list route, optionally narrowed to one of the queues within it. */
export interface OrderSource {
  list:
    | 'pending'
    | 'order-placement-pending'
    | 'technically-approved'
    | 'warehouse-orders'
    | 'paginated';
  queue?: QueueName;
}

/** A command on one order, sent to `orders/{id}/{route}/`. */
export const orderCommand =
  <Fields = unknown, Result = OrderActionResult>(method: 'post' | 'put', route: string) =>
  ({ id, ...fields }: ById<Fields>, options?: CallOptions) =>
    api[method]<Result>(`orders/${id}/${route}/`, fields, options);

export const orderVerbs = {
  getOrder: ({ id }: ById, options?: CallOptions) => api.get<Order>(`orders/${id}/`, {}, options),

  getOrderEvents: ({ id }: ById, options?: CallOptions) =>
    getAllPages<OrderEvent>(`orders/${id}/events/`, options),

  getOrderQueue: (
    { list, ...query }: OrderSource & PageParams & { due?: DueState },
    options?: CallOptions,
  ) => api.get<Page<Order>>(`orders/${list}/`, query, options),

  getProductTypes: (_: undefined, options?: CallOptions) =>
    getAllPages<ProductType>('orders/product-types/', options),

  createOrder: (fields: CreateOrderInput & OrderFiles, options?: CallOptions) =>
    api.post<OrderActionResult>('orders/new/', fields, options),

  resubmitOrder: orderCommand<ResubmitOrderInput & OrderFiles>('put', 'resubmit'),
  reviewTechnical: orderCommand<TechnicalReviewInput & Files<'technical_cutting_sheet'>>(
    'put',
    'review',
  ),
  reviewPlacement: orderCommand<PlacementReviewInput>('put', 'order-placement-review'),
  uploadProductionSheet: orderCommand<ProductionSheetInput & Files<'production_sheet'>>(
    'put',
    'upload-production-sheet',
  ),
  startProduction: orderCommand('post', 'start-production'),
  completeInbound: orderCommand('post', 'complete-inbound'),
  completeOutbound: orderCommand('post', 'complete-outbound'),

  deleteOrder: ({ id }: ById, options?: CallOptions) =>
    api.delete<{ message: string }>(`orders/${id}/delete/`, undefined, options),
};
