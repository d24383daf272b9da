import { useDataProvider } from 'react-admin';
import type { FileField } from '@contract';
import { api, getAllPages } from './api';
import type { CallOptions } from './api';

/** The data provider's own methods. Features define them, and `app/allFeatures.ts` fills this in. */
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

type Query = Record<string, string | number> | undefined;

/**
 * Fills the route's `:id` with the parameter `id`, and returns the other parameters for sending.
 */
function address(route: string, params?: object) {
  const { id, ...others } = { ...params } as { id?: number | string };
  return [route.replace(':id', String(id)), others] as const;
}

/** A verb that reads a route, with its parameters as the query. */
export const read =
  <Result, Params extends Query = undefined>(route: string) =>
  (params: Params, options?: CallOptions) =>
    api.get<Result>(...address(route, params), options);

/** A verb that reads every page of a list. */
export const readAll =
  <Row, Params extends ById | undefined = undefined>(route: string) =>
  (params: Params, options?: CallOptions) =>
    getAllPages<Row>(address(route, params)[0], options);

/** A verb that writes to a route, with its parameters as the body. */
export const write =
  <Params extends object, Result>(method: 'post' | 'put', route: string) =>
  (params: Params, options?: CallOptions) =>
    api[method]<Result>(...address(route, params), options);

export const commandsUnder =
  <Usual>(collection: string) =>
  <Fields = unknown, Result = Usual>(method: 'post' | 'put', route: string) =>
    write<ById<Fields>, Result>(method, `${collection}/:id/${route}/`);
