import AddBoxOutlined from '@mui/icons-material/AddBoxOutlined';
import ApprovalOutlined from '@mui/icons-material/ApprovalOutlined';
import ArchitectureOutlined from '@mui/icons-material/ArchitectureOutlined';
import AssessmentOutlined from '@mui/icons-material/AssessmentOutlined';
import BusinessOutlined from '@mui/icons-material/BusinessOutlined';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined';
import HomeOutlined from '@mui/icons-material/HomeOutlined';
import ListAltOutlined from '@mui/icons-material/ListAltOutlined';
import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import WarehouseOutlined from '@mui/icons-material/WarehouseOutlined';
import type { SvgIconProps } from '@mui/material';
import type { ComponentType } from 'react';
import { PATHS } from '@/shared/paths';

export interface MenuEntry {
  label: string;
  /** The entry shows only to those whom `canAccess` lets in. */
  to: string;
  icon?: ComponentType<SvgIconProps>;
  /** Left out for those who can open this other page, which shows the same. */
  unless?: string;
}

export const MAIN_MENU: MenuEntry[] = [
  { label: '首页', to: PATHS.home, icon: HomeOutlined },
  { label: '创建订单', to: PATHS.newOrder, icon: AddBoxOutlined },
  { label: '我的订单', to: PATHS.orders, icon: ListAltOutlined },
  {
    label: '技术审核',
    to: PATHS.technicalReview,
    icon: ArchitectureOutlined,
  },
  {
    label: '下单审核',
    to: PATHS.placementReview,
    icon: FactCheckOutlined,
  },
  {
    label: '技术下单',
    to: PATHS.production,
    icon: UploadFileOutlined,
  },
  {
    label: '生产管理',
    to: PATHS.warehouse,
    icon: WarehouseOutlined,
  },
  {
    label: '出库管理',
    to: PATHS.outbound,
    icon: LocalShippingOutlined,
  },
  {
    label: '出库审批',
    to: PATHS.outboundApproval,
    icon: ApprovalOutlined,
  },
  { label: '客户', to: PATHS.customers, icon: BusinessOutlined },
  { label: '报表', to: PATHS.reports, icon: AssessmentOutlined },
];

export const ADMIN_MENU: MenuEntry[] = [
  { label: '管理面板', to: PATHS.console },
  { label: '管理首页', to: PATHS.adminHome, unless: PATHS.console },
  { label: '用户管理', to: PATHS.users },
  { label: '角色管理', to: PATHS.roles },
  { label: '账号记录', to: PATHS.accountEvents },
  { label: '产品类型', to: PATHS.productTypes },
  { label: '群机器人', to: PATHS.robots },
  { label: '导入订单', to: PATHS.import },
];
