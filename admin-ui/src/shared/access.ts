import { matchRoutes } from 'react-router-dom';
import { can } from '@contract';
import type { Authority, Capability } from '@contract';
import { PATHS } from '@/shared/paths';

const SIGNED_IN = 'signed-in';
type Requirement = Capability | typeof SIGNED_IN;

/**
 * What each page requires: one rule, or one for each of react-admin's actions. A resource is named
 * after its page, less the first slash. Whatever is missing here is refused.
 */
const RULES: Record<string, Requirement | Record<string, Requirement>> = {
  [PATHS.home]: SIGNED_IN,
  [PATHS.profile]: SIGNED_IN,
  [PATHS.settings]: SIGNED_IN,

  // Who may edit depends on the order, so its form asks the workflow.
  [PATHS.orders]: { list: SIGNED_IN, show: SIGNED_IN, edit: SIGNED_IN, create: 'orders.create' },
  [PATHS.newOrder]: 'orders.create',
  [PATHS.order(':id')]: SIGNED_IN,
  [PATHS.resubmitOrder(':id')]: SIGNED_IN,
  [PATHS.jobSheet(':id')]: SIGNED_IN,
  [PATHS.deliveryNote(':id')]: SIGNED_IN,

  [PATHS.customers]: {
    list: SIGNED_IN,
    show: SIGNED_IN,
    create: 'orders.create',
    edit: 'orders.create',
  },
  [PATHS.customer(':id')]: SIGNED_IN,
  [PATHS.statement(':id')]: 'money.view',
  [PATHS.balances]: 'money.view',

  [PATHS.technicalReview]: 'reviews.technical',
  [PATHS.placementReview]: 'reviews.placement',
  [PATHS.production]: 'production.prepare',
  [PATHS.productionAlias]: 'production.prepare',
  [PATHS.warehouse]: 'warehouse.operate',
  [PATHS.warehouseAlias]: 'warehouse.operate',
  [PATHS.outbound]: 'outbound.request',
  [PATHS.outboundApproval]: 'outbound.approve',

  [PATHS.reports]: 'reports.view',
  [PATHS.stockLedger]: 'reports.view',
  [PATHS.stockOnHand]: 'reports.view',
  [PATHS.productionPlan]: 'reports.view',
  [PATHS.monthly]: 'console.view',
  [PATHS.labels]: 'reports.view',
  [PATHS.outboundDecisions]: 'reports.view',

  [PATHS.adminHome]: 'admin_home.view',
  [PATHS.console]: 'console.view',
  [PATHS.users]: 'users.manage',
  [PATHS.roles]: 'users.manage',
  [PATHS.accountEvents]: 'users.manage',
  [PATHS.productTypes]: 'system.manage',
  [PATHS.robots]: 'system.manage',
  [PATHS.import]: 'system.manage',
};

const PAGES = Object.keys(RULES).map((path) => ({ path }));

/** The resource that a link leads to, or nothing when there is no such page. */
export const resourceAt = (link: string) => matchRoutes(PAGES, link)?.[0]?.route.path.slice(1);

export function requirementOf(resource = '', action = 'list'): Requirement | undefined {
  const rule = RULES[`/${resource}`];
  return typeof rule === 'object' ? rule[action] : rule;
}

export function isAllowed(person: Authority, resource?: string, action?: string): boolean {
  const required = requirementOf(resource, action);
  return required === SIGNED_IN || (required !== undefined && can(person, required));
}

/** Whether a link would lead this person to a page, rather than to a refusal or a 404. */
export const canOpen = (person: Authority, link: string) => isAllowed(person, resourceAt(link));
