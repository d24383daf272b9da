import HomeOutlined from '@mui/icons-material/HomeOutlined';
import { lazy } from 'react';
import { SIGNED_IN } from '@/domain/pages/page';
import type { Page } from '@/domain/pages/page';
import { PATHS } from '@/domain/pages/paths';
import { dashboardVerbs } from './verbs';

const pages: Page[] = [
  {
    path: PATHS.home,
    requires: SIGNED_IN,
    component: lazy(() => import('./DashboardPage')),
    menu: { label: '首页', icon: HomeOutlined },
  },
  {
    path: PATHS.console,
    requires: 'console.view',
    component: lazy(() => import('./ConsolePage')),
    menu: { label: '管理面板', inAdminMenu: true },
  },
  {
    path: PATHS.adminHome,
    requires: 'admin_home.view',
    component: lazy(() => import('./AdminHomePage')),
    menu: { label: '管理首页', inAdminMenu: true, unless: PATHS.console },
  },
];

export const dashboard = { pages, verbs: dashboardVerbs };
