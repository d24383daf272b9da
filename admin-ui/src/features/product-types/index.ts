import { lazy } from 'react';

export const productTypes = {
  name: 'admin/product-types',
  list: lazy(() => import('./ProductTypeList')),
};
