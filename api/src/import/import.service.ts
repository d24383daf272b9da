import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { EntityManager } from 'typeorm';
import { IMPORT_DETAILS, foldText, planImport } from '@contract';
import type { ImportInput, ImportResult, PlannedOrder } from '@contract';
import { OrderRow } from '@api/order-core/entities';
import { OrderWriter } from '@api/order-core/write/order-writer';
import type { NewOrder } from '@api/order-core/write/order-writer';
import { Database } from '@api/platform/database/database';
import { digestOf } from '@api/platform/digest';
import { Refusal } from '@api/platform/refusal';
import { ProductTypesService } from '@api/product-types/product-types.service';
import type { Requester } from '@api/users/requester';
import { differencesOf, storedLinesOf } from './differences';
import { storeOpeningBalances } from './opening-balances';

type Named = ImportResult['created'][number];

const MAX_REPORTED_PROBLEMS = 100;

const importKey = ({ legacy_number }: { legacy_number: string }) =>
  digestOf(foldText(legacy_number));

const named = ({ id, order_number, legacy_number }: OrderRow): Named => ({
  id,
  order_number,
  legacy_number,
});

const importedBefore = (manager: EntityManager, orders: PlannedOrder[]) =>
  manager.find(OrderRow, {
    where: { import_key: In(orders.map(importKey)) },
    order: { id: 'ASC' },
  });

const asNewOrder = (planned: PlannedOrder): NewOrder => ({
  fields: {
    order_type: 'customer',
    ...Object.fromEntries(
      IMPORT_DETAILS.flatMap((field) =>
        planned.details[field] ? [[field, planned.details[field]]] : [],
      ),
    ),
    status: 'in_production',
    legacy_number: planned.legacy_number,
    import_key: importKey(planned),
  },
  async apply(write) {
    write.set({ production_started_by: write.actor.id, production_started_at: write.now });
    write.set({ promised_date: write.order.due_date });
    await storeOpeningBalances(write, planned);
    write.log('imported', { notes: `原订单号：${planned.legacy_number}` });
  },
});

@Injectable()
export class ImportService {
  constructor(
    private readonly database: Database,
    private readonly writer: OrderWriter,
    private readonly types: ProductTypesService,
  ) {}

  async import(
    actor: Requester,
    { rows = [], dry_run }: ImportInput,
  ): Promise<Omit<ImportResult, 'users' | 'left'>> {
    const types = await this.types.list();
    const { orders, problems } = planImport(rows, types);
    const [first] = problems;
    if (first) {
      const details = problems
        .slice(0, MAX_REPORTED_PROBLEMS)
        .map(({ row, field, message }) => [`rows.${row}.${field}`, message] as const);
      const faults = problems.filter(({ row }) => row === first.row).map(({ message }) => message);
      throw new Refusal(
        'invalid_input',
        `第 ${first.row + 1} 行：${faults.join('；')}`,
        Object.fromEntries(details),
      );
    }

    const created = dry_run ? [] : await this.createMissing(actor, orders);
    const createdIds = new Set(created.map(({ id }) => id));
    const skipped = (await importedBefore(this.database.read, orders)).filter(
      ({ id }) => !createdIds.has(id),
    );
    const lines = await storedLinesOf(this.database.read, skipped);
    const plannedByKey = new Map(orders.map((order) => [importKey(order), order]));
    const compared = (order: OrderRow) => {
      const [planned, stored] = [plannedByKey.get(importKey(order)), lines.get(order.id)];
      const differences =
        planned && stored && differencesOf(planned, { order, lines: stored }, { rows, types });
      return { ...named(order), differences: differences ?? [] };
    };
    const outcome = dry_run
      ? `可导入 ${orders.length - skipped.length}`
      : `已导入 ${created.length}`;
    const remark = skipped.length > 0 ? `，跳过此前已导入的 ${skipped.length} 个` : '';
    return {
      message: `${outcome} 个订单${remark}`,
      created: created.map(named),
      skipped: skipped.map(compared),
    };
  }

  private createMissing(actor: Requester, orders: PlannedOrder[]): Promise<OrderRow[]> {
    return this.writer.createMany(actor, async (transaction) => {
      const present = new Set((await importedBefore(transaction, orders)).map(importKey));
      return orders.filter((order) => !present.has(importKey(order))).map(asNewOrder);
    });
  }
}
