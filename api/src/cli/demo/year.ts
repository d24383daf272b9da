import type { INestApplicationContext } from '@nestjs/common';
import { DAY, MINUTE, later } from '@api/platform/clock';
import type { MovableClock } from '@api/platform/clock';
import { DemoOrder } from './demo-order';
import { cycle, project } from './projects';
import type { Staff } from './staff';

/** Orders in each thirty days, oldest first. The stories fill out the last two. */
const VOLUMES = [5, 6, 4, 7, 8, 7, 9, 8, 10, 9, 7, 9];
export const YEAR_DAYS = 30 * VOLUMES.length;

const START_DAYS = VOLUMES.flatMap((count, month) =>
  Array.from({ length: count }, (_, n) => 30 * month + Math.floor((30 * n) / count) - YEAR_DAYS),
);
export const YEAR_ORDERS = START_DAYS.length;

const CUSTOMERS = [
  '宏远建设有限公司',
  '华庭置业有限公司',
  '东岳建工集团',
  '安泰消防工程有限公司',
  '宏远建设有限公司',
  '绿洲城市开发有限公司',
  '东岳建工集团',
  '恒信机电安装有限公司',
  '新港装饰工程有限公司',
];

type Step = [daysLater: number, take: (order: DemoOrder) => Promise<void>];

function stepsOf(index: number): Step[] {
  const pick = <T>(...choices: T[]) => cycle(choices, index);
  const untilReceived: Step[] = [
    [0, (order) => order.create(pick(30, 35, 45, 28, 40, 60, 32, 50, 75, 30, null))],
    [pick(1, 1, 2, 3), (order) => order.reviewTechnical()],
    [pick(1, 2, 1), (order) => order.reviewPlacement()],
    [pick(1, 2, 3, 1, 2), (order) => order.uploadProductionSheet()],
    [pick(2, 4, 1, 6, 3, 2), (order) => order.start()],
    [pick(12, 16, 10, 23, 14, 18, 27), (order) => order.receive('all')],
  ];
  if (index === YEAR_ORDERS - 20) {
    return [...untilReceived, [2, (order) => order.hold('甲方进度款未到，暂不发货')]];
  }
  return [
    ...untilReceived,
    [pick(1, 3, 2, 8, 2), (order) => order.requestShipment('all')],
    [1, (order) => order.decideShipment()],
    [pick(1, 4, 9), (order) => order.completeOutbound()],
  ];
}

/** A year of trade for the reports. Each order goes as far as it would have by yesterday. */
export async function addYear(
  app: INestApplicationContext,
  staff: Staff,
  clock: MovableClock,
  morning: Date,
): Promise<void> {
  for (const [index, start] of START_DAYS.entries()) {
    // These projects are numbered after those of the stories, so that few names repeat.
    const site = index + 30;
    const scale = cycle([2, 1, 3, 2], index);
    const order = new DemoOrder(app, staff, site, {
      customer: cycle(CUSTOMERS, index),
      order_items: project(site).order_items.map((item) => ({
        ...item,
        quantity: item.quantity * scale,
      })),
    });
    let day = start;
    for (const [step, [daysLater, take]] of stepsOf(index).entries()) {
      day += daysLater;
      if (day >= 0) break;
      clock.moveTo(later(morning, day * DAY + ((index * 37 + step * 83) % 480) * MINUTE));
      await take(order);
    }
    await order.cleanUp();
  }
}
