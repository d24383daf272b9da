import type { INestApplicationContext } from '@nestjs/common';
import { In } from 'typeorm';
import { WORKSHOP_STATUSES, addDays } from '@contract';
import { OrderRow } from '@api/order-core/entities';
import { Calendar } from '@api/platform/calendar';
import { DAY, later } from '@api/platform/clock';
import type { MovableClock } from '@api/platform/clock';
import { Database } from '@api/platform/database/database';
import { ProgressService } from '@api/progress/progress.service';
import { StagesService } from '@api/stages/stages.service';
import type { Staff } from './staff';

/** `order` counts back from the newest order in the workshop, which stays unreported. */
const ENTRIES = [
  { order: 1, daysAgo: 9, stage: '下料' },
  { order: 2, daysAgo: 6, stage: '折弯' },
  { order: 1, daysAgo: 6, stage: '折弯' },
  { order: 4, daysAgo: 5, stage: '包装', daysToFinish: 3 },
  { order: 1, daysAgo: 3, stage: '焊接', daysToFinish: 10, notes: '防火锁缺货，供应商说下周到' },
  { order: 3, daysAgo: 2, stage: '焊接' },
  { order: 5, daysAgo: 1, stage: '喷涂' },
];

/** The tracker's last rounds. They leave orders at risk, and one whose expected date has passed. */
export async function addWorkshopRounds(
  app: INestApplicationContext,
  staff: Staff,
  clock: MovableClock,
  morning: Date,
): Promise<void> {
  const stages = await app.get(StagesService).list();
  const orders = await app.get(Database).read.find(OrderRow, {
    where: { unfinished: true, status: In(WORKSHOP_STATUSES) },
    order: { id: 'DESC' },
  });
  for (const { order, daysAgo, stage, daysToFinish, notes } of ENTRIES) {
    clock.moveTo(later(morning, -daysAgo * DAY));
    await app.get(ProgressService).record(staff.workshop_tracker, orders[order]?.id ?? 0, {
      stage_id: stages.find(({ name }) => name === stage)?.id,
      expected_date: daysToFinish ? addDays(app.get(Calendar).today(), daysToFinish) : undefined,
      notes,
    });
  }
}
