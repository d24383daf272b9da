import simpleRestProvider from 'ra-data-simple-rest';
import { combineDataProviders } from 'react-admin';
import type { DataProvider } from 'react-admin';
import { isWorkflowList, workflowLists } from '@/domain/api/workflowLists';
import type { CallOptions } from '@/shared/api/api';
import { request } from '@/shared/api/http';
import { FEATURES } from './allFeatures';

// A resource is named after its page, so `admin/users` is the API's `/api/resources/users`.
const restWith = (call?: CallOptions) =>
  simpleRestProvider('/api/resources', (url: string, options = {}) =>
    request(url.replace('/resources/admin/', '/resources/'), {
      ...call,
      method: options.method,
      body: typeof options.body === 'string' ? options.body : undefined,
      signal: options.signal ?? undefined,
    }),
  );

// simple-rest drops `meta`, which holds a write's idempotency key.
const rest: DataProvider = {
  ...restWith(),
  create: (resource, params) => restWith(params.meta as CallOptions).create(resource, params),
  update: (resource, params) => restWith(params.meta as CallOptions).update(resource, params),
  delete: (resource, params) => restWith(params.meta as CallOptions).delete(resource, params),
};

const ownRecords = new Map(FEATURES.flatMap(({ records = {} }) => Object.entries(records)));
const lists = { ...rest, ...workflowLists } as DataProvider;
const others = FEATURES.reduce((provider, { verbs }) => ({ ...provider, ...verbs }), rest);

// A verb's first argument is no resource's name, so the call falls through to `others`.
export const dataProvider = combineDataProviders((resource) => {
  if (isWorkflowList(resource)) return lists;
  const own = ownRecords.get(resource);
  return own ? { ...rest, ...own } : others;
});
