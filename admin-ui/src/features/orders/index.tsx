import { lazy } from 'react';
import { Route } from 'react-router-dom';

const OrderCreate = lazy(() => import('./form/OrderCreate'));
const OrderEdit = lazy(() => import('./form/OrderEdit'));
const OrderShow = lazy(() => import('./show/OrderShow'));

export const WithOrderActions = lazy(() => import('./WithOrderActions'));

export const orders = {
  name: 'orders',
  list: lazy(() => import('./list/OrderListPage')),
  // Child routes, since `create`, `edit` and `show` would put the pages at other addresses.
  children: (
    <>
      <Route path="new" element={<OrderCreate />} />
      <Route path=":id/edit" element={<OrderEdit />} />
      <Route element={<WithOrderActions />}>
        <Route path=":id" element={<OrderShow />} />
      </Route>
    </>
  ),
};

export { orderRecords, orderVerbs } from './verbs';
