import simpleRestProvider from 'ra-data-simple-rest';
import { useDataProvider } from 'react-admin';
import type { DataProvider } from 'react-admin';
import { accountVerbs } from './accountVerbs';
import type { CallOptions } from './api';
import { batchVerbs } from './batchVerbs';
import { correctionVerbs } from './correctionVerbs';
import { request } from './http';
import { importVerbs } from './importVerbs';
import { orderVerbs } from './orderVerbs';
import { overviewVerbs } from './overviewVerbs';
import { reportVerbs } from './reportVerbs';
import { robotVerbs } from './robotVerbs';

const resources = simpleRestProvider('/api/resources', (url: string, options = {}) =>
  request(url, {
    method: options.method,
    body: typeof options.body === 'string' ? options.body : undefined,
    signal: options.signal ?? undefined,
  }),
);

/** Each verb takes one object of parameters, then the call options that the hooks supply. */
const verbs = {
  ...orderVerbs,
  ...batchVerbs,
  ...correctionVerbs,
  ...overviewVerbs,
  ...reportVerbs,
  ...importVerbs,
  ...accountVerbs,
  ...robotVerbs,
};

export const dataProvider: DataProvider = { ...resources, ...verbs };

export type Verb = keyof typeof verbs;
export type VerbParams<V extends Verb> = Parameters<(typeof verbs)[V]>[0];
export type VerbResult<V extends Verb> = Awaited<ReturnType<(typeof verbs)[V]>>;
type Call<V extends Verb> = (params: VerbParams<V>, options: CallOptions) => Promise<VerbResult<V>>;

export const useVerb = <V extends Verb>(verb: V) => useDataProvider()[verb] as Call<V>;
