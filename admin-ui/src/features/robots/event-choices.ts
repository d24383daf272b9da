import { ROBOT_EVENTS } from '@contract';
import type { EventType } from '@contract';

const NAMED_GROUPS: Record<string, EventType[]> = {
  下单和审核: [
    'created',
    'resubmitted',
    'technically_approved',
    'technically_rejected',
    'order_placement_approved',
    'order_placement_rejected',
  ],
  生产和入库: [
    'production_sheet_uploaded',
    'production_started',
    'at_risk',
    'inbound_recorded',
    'inbound_completed',
  ],
  发货: [
    'outbound_requested',
    'outbound_resubmitted',
    'outbound_withdrawn',
    'outbound_approved',
    'outbound_rejected',
    'labels_set',
    'signed_note_attached',
    'outbound_completed',
  ],
  变更: [
    'amended',
    'file_replaced',
    'change_requested',
    'change_approved',
    'change_rejected',
    'change_withdrawn',
    'sheets_confirmed',
    'change_acknowledged',
  ],
  异常和更正: [
    'held',
    'released',
    'inbound_reversed',
    'outbound_returned',
    'scrapped',
    'doors_recounted',
    'cancelled',
    'deleted',
  ],
};

const grouped = Object.values(NAMED_GROUPS).flat();

/** An event that no group names is still offered, under 其他. */
export const EVENT_GROUPS = {
  ...NAMED_GROUPS,
  其他: ROBOT_EVENTS.filter((type) => !grouped.includes(type)),
};

/** After each of these events, an order waits for somebody else. A new robot starts with them. */
export const HANDOVERS: EventType[] = [
  'created',
  'resubmitted',
  'technically_approved',
  'technically_rejected',
  'order_placement_approved',
  'order_placement_rejected',
  'production_sheet_uploaded',
  'inbound_recorded',
  'outbound_requested',
  'outbound_resubmitted',
  'outbound_approved',
  'outbound_rejected',
  'commented',
];

export const EVENT_PRESETS: Record<string, EventType[]> = {
  每次交接: HANDOVERS,
  车间群: [
    'production_sheet_uploaded',
    'production_started',
    'at_risk',
    'amended',
    'file_replaced',
    'change_approved',
    'sheets_confirmed',
    'held',
    'released',
    'scrapped',
    'cancelled',
    'completed',
  ],
  发货群: [
    'inbound_recorded',
    'outbound_requested',
    'outbound_resubmitted',
    'outbound_withdrawn',
    'outbound_approved',
    'outbound_rejected',
    'outbound_returned',
    'held',
    'released',
  ],
  只报异常: [
    'technically_rejected',
    'order_placement_rejected',
    'outbound_rejected',
    'change_rejected',
    'at_risk',
    'held',
    'released',
    'inbound_reversed',
    'outbound_returned',
    'scrapped',
    'cancelled',
    'deleted',
  ],
  全部事件: ROBOT_EVENTS,
};

/** The name of the preset that has exactly these events, if there is one. */
export const presetOf = (events: readonly EventType[]): string | undefined =>
  Object.entries(EVENT_PRESETS).find(
    ([, preset]) =>
      preset.length === events.length && preset.every((type) => events.includes(type)),
  )?.[0];
