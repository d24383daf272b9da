import {
  CUSTOMER_EVENT_LABELS,
  EVENT_TYPE,
  ROBOT_KEYWORD,
  WORKFLOW,
  orderAddress,
  rolesTaking,
  tabOfEvent,
} from '@contract';
import type { CustomerNotice, Notice } from '@api/order-core/entities';

/** WeCom's limit. The others take ten times as much, which nobody wants to read in a chat. */
const MAX_BYTES = 2048;
const CUT_MARK = '…';
const FULL_WIDTH_SHIFT = 0xfee0;

const fullWidth = (sign: string) => String.fromCharCode(sign.charCodeAt(0) + FULL_WIDTH_SHIFT);

/** Makes text one line, without the signs from which the services make mentions and disguised links. */
const defused = (line: string) => line.replace(/\s+/g, ' ').replace(/[@<>[\]]/g, fullWidth);

const linesOf = (...lines: (string | false | undefined)[]) =>
  lines.flatMap((line) => (line ? [defused(line)] : []));

function cutTo(bytes: number, text: string): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  let room = bytes - Buffer.byteLength(CUT_MARK);
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    room -= Buffer.byteLength(segment);
    if (room < 0) return text.slice(0, index) + CUT_MARK;
  }
  return text;
}

const customerText = ({ event, customer, actor }: CustomerNotice, time: string, origin: string) =>
  [
    ...linesOf(
      `【${ROBOT_KEYWORD}】客户${CUSTOMER_EVENT_LABELS[event]}`,
      `客户：${customer.name}`,
      `操作：${actor}，${time}`,
    ),
    `${origin}/customers/${customer.id}/show`,
  ].join('\n');

/**
 * A message that is too long loses the end of its details. It always keeps the next step and the
 * link.
 */
export function messageText(
  notice: Notice | CustomerNotice,
  time: string,
  linkOrigin: string,
): string {
  if ('customer' in notice) return customerText(notice, time, linkOrigin);
  const { event, order, actor, batch, notes, addressed, next, takers } = notice;
  const story = linesOf(
    `【${ROBOT_KEYWORD}】${order.number} ${EVENT_TYPE[event].label}`,
    `项目：${order.project}`,
    batch && `批次：${batch.number}（${batch.quantities}）`,
    `操作：${actor}，${time}`,
    addressed,
    notes && `说明：${notes}`,
  );
  const turns = next.map(
    (action, index) => `${takers?.[index] ?? rolesTaking(action)}（${WORKFLOW[action].label}）`,
  );
  const address = orderAddress(order.id, tabOfEvent(event, batch !== undefined));
  const ending = [
    ...linesOf(turns.length > 0 && `下一步：${turns.join('、')}`),
    ...(event === 'deleted' ? [] : [linkOrigin + address]),
  ]
    .map((line) => `\n${line}`)
    .join('');
  return cutTo(MAX_BYTES - Buffer.byteLength(ending), story.join('\n')) + ending;
}

export const testText = (robotName: string, linkOrigin: string): string =>
  [
    ...linesOf(
      `【${ROBOT_KEYWORD}】测试消息`,
      `机器人“${robotName}”已连通，请确认下面的链接能打开。`,
    ),
    `${linkOrigin}/`,
  ].join('\n');
