import { Injectable } from '@nestjs/common';
import { foldText, planWorkbook } from '@contract';
import type { ImportInput, ImportResult } from '@contract';
import { CustomerWrite } from '@api/customers/customer-write';
import type { OrderRow } from '@api/order-core/entities';
import { OrderWriter } from '@api/order-core/write/order-writer';
import type { ManyOrders } from '@api/order-core/write/order-writer';
import { createdTogether } from '@api/order-core/write/order-writer.queries';
import { Database } from '@api/platform/database/database';
import { ProductTypesService } from '@api/product-types/product-types.service';
import { RoleRow } from '@api/users/entities';
import { loadMembers } from '@api/users/members';
import { makeFirstPassword } from '@api/users/passwords';
import type { FirstPassword } from '@api/users/passwords';
import { rememberSuccess } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { UsersService } from '@api/users/users.service';
import { answerOf } from './answer';
import { refuseIfAny } from './findings';
import { judge } from './judge';
import type { Judgement } from './judge';
import { ImportRuns, letReadsFinish } from './progress';
import type { ImportRun } from './progress';
import { storeCustomer } from './store-customers';
import { asNewOrder, fillOrder, fillsAnything } from './store-orders';
import { lockStored } from './stored';
import type { Workbook } from './stored';
import { summaryOf } from './summary';

/** The first passwords of the new users, by their rows. */
type Passwords = Map<number, FirstPassword>;

const ALREADY_STORED = '这次导入此前已经完成，没有重复存入';

@Injectable()
export class ImportService {
  constructor(
    private readonly database: Database,
    private readonly writer: OrderWriter,
    private readonly types: ProductTypesService,
    private readonly users: UsersService,
    private readonly runs: ImportRuns,
  ) {}

  async preview(actor: Requester, input: ImportInput): Promise<ImportResult> {
    const workbook = await this.plan(input);
    const judgement = await this.database.consistently(() => judge(this.database.read, workbook));
    return { ...answerOf(workbook, judgement), summary: summaryOf(workbook, judgement, actor.id) };
  }

  import(actor: Requester, input: ImportInput): Promise<ImportResult> {
    return this.runs.track(actor.id, async (run) => {
      const workbook = await this.plan(input);
      const passwords = await this.makePasswords(workbook, run);
      return this.writer.writeMany(actor, async (write) => {
        if (write.earlier) return this.repeat(write, workbook);
        await lockStored(write.transaction, workbook);
        const judgement = await judge(write.transaction, workbook);
        const users = await this.storeUsers(write, judgement, passwords, run);
        const created = await this.storeCustomersAndOrders(write, judgement, run);
        return { ...answerOf(workbook, judgement, created), users };
      });
    });
  }

  private async plan(input: ImportInput): Promise<Workbook> {
    await letReadsFinish();
    const roles = await this.database.read.find(RoleRow, { order: { id: 'ASC' } });
    const workbook = planWorkbook(input, { types: await this.types.list(), roles });
    refuseIfAny(workbook.problems);
    await letReadsFinish();
    return workbook;
  }

  /** Hashing is slow, so it is done before any lock is taken. */
  private async makePasswords({ users }: Workbook, run: ImportRun): Promise<Passwords> {
    const members = await loadMembers(this.database.read);
    const taken = new Set(members.map(({ username }) => foldText(username)));
    const rows = users.flatMap(({ username }, row) => (taken.has(foldText(username)) ? [] : row));
    const passwords: Passwords = new Map();
    await run.each('passwords', rows, async (row) => passwords.set(row, await makeFirstPassword()));
    return passwords;
  }

  /** Answers a request that has already succeeded. Its passwords were kept nowhere. */
  private async repeat({ transaction, actor, earlier }: ManyOrders, workbook: Workbook) {
    const created = await createdTogether(transaction, actor.id, earlier?.order_id ?? 0);
    const judgement = await judge(transaction, workbook);
    const answer = answerOf(workbook, { ...judgement, filled: [] }, created);
    // Only the orders can still be counted.
    const hasOtherLists =
      workbook.users.length + workbook.customers.length + workbook.schedules.size > 0;
    return hasOtherLists ? { ...answer, message: ALREADY_STORED } : answer;
  }

  private async storeUsers(
    { transaction, actor }: ManyOrders,
    { users }: Judgement,
    passwords: Passwords,
    run: ImportRun,
  ) {
    const slips: ImportResult['users'] = [];
    await run.each('users', users, async ({ row, employee, stored, texts }) => {
      if (stored) return this.users.fillIn(transaction, actor, stored, texts);
      // Usernames are never freed, so whoever is new now was new when the passwords were made.
      const { password, password_hash } = passwords.get(row) as FirstPassword;
      const { id, username, full_name, department, role_display_names } = await this.users.add(
        transaction,
        actor,
        { ...texts, username: employee.username, password_hash, must_change_password: true },
        employee.roles.map((role) => role.id),
      );
      employee.id = id;
      slips.push({ id, username, full_name, department, role_display_names, password });
    });
    return slips;
  }

  private async storeCustomersAndOrders(write: ManyOrders, judgement: Judgement, run: ImportRun) {
    const { transaction, actor, now } = write;
    const customerWrite = new CustomerWrite(transaction, actor, now);
    // A customer that only an order names is created with that order.
    const listed = judgement.customers.filter(({ row }) => row !== null);
    await run.each('customers', listed, (customer) => storeCustomer(customerWrite, customer));

    const created: OrderRow[] = [];
    const orders = judgement.orders.filter(
      ({ stored, values }) => !stored || fillsAnything(values),
    );
    await run.each('orders', orders, async ({ planned, stored, values }) => {
      if (stored) await write.edit(stored.record.order.id, (one) => fillOrder(one, values));
      else created.push(await write.create(asNewOrder(planned, values)));
    });

    const [first] = created;
    const hasNewRecords = [...judgement.users, ...listed].some(({ stored }) => !stored);
    if (first || hasNewRecords || judgement.filled.length > 0)
      await rememberSuccess(
        transaction,
        actor,
        now,
        first ? { order_id: first.id } : { kind: 'import' },
      );
    return created;
  }
}
