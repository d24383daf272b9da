import { lazy } from 'react';

export const customers = {
  name: 'customers',
  list: lazy(() => import('./CustomerList')),
  show: lazy(() => import('./CustomerShow')),
};

export { CustomerHints, CustomerNameInput } from './CustomerNameInput';
export { customerVerbs } from './verbs';
