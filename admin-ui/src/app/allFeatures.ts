import { accessTo } from '@/domain/pages/access';
import type { Feature } from '@/domain/pages/feature';
import { account } from '@/features/account';
import { accountEvents } from '@/features/account-events';
import { approvals } from '@/features/approvals';
import { batches } from '@/features/batches';
import { changes } from '@/features/changes';
import { comments } from '@/features/comments';
import { company } from '@/features/company';
import { corrections } from '@/features/corrections';
import { customers } from '@/features/customers';
import { dashboard } from '@/features/dashboard';
import { doors } from '@/features/doors';
import { holds } from '@/features/holds';
import { orderImport } from '@/features/import';
import { labels } from '@/features/labels';
import { money } from '@/features/money';
import { orders } from '@/features/orders';
import { owners } from '@/features/owners';
import { productTypes } from '@/features/product-types';
import { production } from '@/features/production';
import { progress } from '@/features/progress';
import { reports } from '@/features/reports';
import { reviews } from '@/features/reviews';
import { robots } from '@/features/robots';
import { roles } from '@/features/roles';
import { setup } from '@/features/setup';
import { stages } from '@/features/stages';
import { todos } from '@/features/todos';
import { upkeep } from '@/features/upkeep';
import { users } from '@/features/users';

/** The menu's entries stand in this order. */
const features = [
  dashboard,
  orders,
  reviews,
  production,
  progress,
  batches,
  approvals,
  customers,
  reports,
  users,
  roles,
  accountEvents,
  company,
  productTypes,
  stages,
  robots,
  orderImport,
  account,
  changes,
  comments,
  corrections,
  doors,
  holds,
  labels,
  money,
  owners,
  setup,
  todos,
  upkeep,
] as const;

export const FEATURES: readonly Feature[] = features;
export const PAGES = FEATURES.flatMap(({ pages = [] }) => pages);
export const access = accessTo(PAGES);

type VerbsOf<Features> = Features extends readonly [infer First, ...infer Rest]
  ? (First extends { verbs: infer Own } ? Own : unknown) & VerbsOf<Rest>
  : unknown;

declare module '@/shared/api/verbs' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Verbs extends VerbsOf<typeof features> {}
}
