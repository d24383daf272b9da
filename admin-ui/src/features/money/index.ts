import { lazy } from 'react';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { moneyVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.balances,
    requires: 'money.view',
    component: lazy(() => import('./BalancesPage')),
    tab: { label: '应收款', position: 60, needsMoney: true },
  },
  {
    path: '/reports/receipts',
    requires: 'money.view',
    component: lazy(() => import('./receipts/ReceiptsPage')),
    tab: { label: '收款流水', position: 65, needsMoney: true },
  },
  {
    path: PATHS.statement(':id'),
    requires: 'money.view',
    component: lazy(() => import('./statement/StatementPage')),
  },
];

export const money = { pages, verbs: moneyVerbs };

export { AmountDialog } from './AmountDialog';
export { CustomerBalance } from './CustomerBalance';
export { OpeningBalanceButton } from './moneyButtons';
export { MoneyAtEnding } from './MoneyAtEnding';
export { MoneyCheck } from './MoneyCheck';
export { MoneyInput } from './MoneyInput';
export { MoneyLine } from './MoneyLine';
export { MoneySection } from './MoneySection';
export { useOrderMoneyCols } from './useOrderMoneyCols';
