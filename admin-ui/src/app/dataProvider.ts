import simpleRestProvider from 'ra-data-simple-rest';
import { combineDataProviders } from 'react-admin';
import type { DataProvider, GetListParams } from 'react-admin';
import { accountVerbs } from '@/features/account';
import { changeVerbs } from '@/features/changes';
import { commentVerbs } from '@/features/comments';
import { correctionVerbs } from '@/features/corrections';
import { customerVerbs } from '@/features/customers';
import { dashboardVerbs } from '@/features/dashboard';
import { holdVerbs } from '@/features/holds';
import { importVerbs } from '@/features/import';
import { inboundVerbs } from '@/features/inbound';
import { moneyVerbs } from '@/features/money';
import { orderRecords, orderVerbs } from '@/features/orders';
import { outboundVerbs } from '@/features/outbound';
import { ownerVerbs } from '@/features/owners';
import { productionVerbs } from '@/features/production';
import { reportVerbs } from '@/features/reports';
import { reviewVerbs } from '@/features/reviews';
import { robotVerbs } from '@/features/robots';
import { todoVerbs } from '@/features/todos';
import { userVerbs } from '@/features/users';
import type { CallOptions } from '@/shared/api/api';
import { request } from '@/shared/api/http';
import { BY_WORDS, isWorkflowList, workflowLists } from '@/shared/api/workflowLists';
import { doorVerbs } from '@/shared/doors/verbs';
import { peopleVerbs } from '@/shared/people/verbs';

/** Each verb takes one object of parameters, then the call options that the hooks supply. */
const verbs = {
  ...accountVerbs,
  ...changeVerbs,
  ...commentVerbs,
  ...correctionVerbs,
  ...customerVerbs,
  ...dashboardVerbs,
  ...holdVerbs,
  ...doorVerbs,
  ...importVerbs,
  ...inboundVerbs,
  ...moneyVerbs,
  ...orderVerbs,
  ...outboundVerbs,
  ...ownerVerbs,
  ...peopleVerbs,
  ...productionVerbs,
  ...reportVerbs,
  ...reviewVerbs,
  ...robotVerbs,
  ...todoVerbs,
  ...userVerbs,
};

type AllVerbs = typeof verbs;

declare module '@/shared/api/verbs' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Verbs extends AllVerbs {}
}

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

const byWords = {
  ...rest,
  getList: (resource: string, params: GetListParams) =>
    rest.getList(resource, { ...params, filter: { ...(params.filter as object), ...BY_WORDS } }),
} as DataProvider;
const orders = { ...byWords, ...orderRecords } as DataProvider;
const lists = { ...rest, ...workflowLists } as DataProvider;
const others = { ...rest, ...verbs };

// A verb's first argument names no resource, so it goes to the others too.
export const dataProvider = combineDataProviders((resource) => {
  if (isWorkflowList(resource)) return lists;
  if (resource === 'outbound-batches') return byWords;
  return resource === 'orders' ? orders : others;
});
