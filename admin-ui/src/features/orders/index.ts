import AddBoxOutlined from '@mui/icons-material/AddBoxOutlined';
import ListAltOutlined from '@mui/icons-material/ListAltOutlined';
import { lazy } from 'react';
import { SIGNED_IN } from '@/domain/pages/page';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { orderRecords, orderVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.newOrder,
    requires: 'orders.create',
    component: lazy(() => import('./form/OrderCreate')),
    resource: 'orders',
    menu: { label: '创建订单', icon: AddBoxOutlined },
  },
  {
    path: PATHS.orders,
    // Who may edit depends on the order, so its form asks the workflow.
    requires: { list: SIGNED_IN, show: SIGNED_IN, edit: SIGNED_IN, create: 'orders.create' },
    list: lazy(() => import('./list/OrderListPage')),
    menu: { label: '我的订单', icon: ListAltOutlined },
  },
  {
    path: PATHS.order(':id'),
    requires: SIGNED_IN,
    component: lazy(() => import('./show/OrderShow')),
    resource: 'orders',
    hasOrderActions: true,
  },
  {
    path: PATHS.resubmitOrder(':id'),
    requires: SIGNED_IN,
    component: lazy(() => import('./form/OrderEdit')),
    resource: 'orders',
  },
];

export const orders = { pages, verbs: orderVerbs, records: { orders: orderRecords } };

export const WithOrderActions = lazy(() => import('./WithOrderActions'));
