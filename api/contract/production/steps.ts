import type { StatusLook } from '../common';
import type { Step } from '../order-core';

export const PRODUCTION_STEPS = {
  uploadProductionSheet: {
    label: '上传生产面单',
    capability: 'production.prepare',
    from: ['order_placement_approved'],
    to: ['ready_for_production'],
    queue: 'technically-approved',
    holdStops: { all: 'step' },
    todo: { label: '待上传生产面单', page: '/production' },
  },
  startProduction: {
    label: '开始生产',
    capability: 'warehouse.operate',
    from: ['ready_for_production'],
    to: ['in_production'],
    queue: 'to-produce',
    holdStops: { all: 'step' },
    todo: { label: '待开始生产', page: '/warehouse' },
  },
} satisfies Record<string, Step>;

export const PRODUCTION_EVENTS = {
  production_sheet_uploaded: { label: '上传生产面单', tone: 'active' },
  production_started: { label: '开始生产', tone: 'active' },
} satisfies Record<string, StatusLook>;
