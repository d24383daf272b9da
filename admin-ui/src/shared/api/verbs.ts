import { useDataProvider } from 'react-admin';
import type {
  FileField,
  InboundActionResult,
  OrderActionResult,
  OutboundActionResult,
} from '@contract';
import { api } from './api';
import type { CallOptions } from './api';

/** The data provider's own methods. Features define them, and `app/dataProvider` fills this in. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Verbs {}

export type Verb = keyof Verbs;
export type VerbParams<V extends Verb> = Parameters<Verbs[V]>[0];
export type VerbResult<V extends Verb> = Awaited<ReturnType<Verbs[V]>>;
export type Call<Params, Result> = (params: Params, options: CallOptions) => Promise<Result>;

export const useVerb = <V extends Verb>(verb: V) =>
  useDataProvider()[verb] as Call<VerbParams<V>, VerbResult<V>>;

export type ById<Fields = unknown> = { id: number } & Fields;
export type Files<Field extends FileField> = Partial<Record<Field, File>>;
export type PageParams = { q?: string; page?: number; page_size?: number };

/** A verb that reads a route, with its parameters as the query. */
export const read =
  <Result, Query extends Record<string, string | number> | undefined = undefined>(route: string) =>
  (query: Query, options?: CallOptions) =>
    api.get<Result>(route, query, options);

export const commandsUnder =
  <Usual>(collection: string) =>
  <Fields = unknown, Result = Usual>(method: 'post' | 'put', route: string) =>
  ({ id, ...fields }: ById<Fields>, options?: CallOptions) =>
    api[method]<Result>(`${collection}/${id}/${route}/`, fields, options);

/** Each makes a verb that acts on one record, and is sent to `{collection}/{id}/{route}/`. */
export const orderCommand = commandsUnder<OrderActionResult>('orders');
export const inboundBatchCommand = commandsUnder<InboundActionResult>('orders/inbound-batches');
export const outboundBatchCommand = commandsUnder<OutboundActionResult>('orders/outbound-batches');
