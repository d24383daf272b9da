import type { EntityManager } from 'typeorm';
import { Findings, refuseIfAny } from './findings';
import { judgeCustomers } from './judge-customers';
import { judgeOrders } from './judge-orders';
import { judgeStaff } from './judge-staff';
import { letReadsFinish } from './progress';
import { loadStored } from './stored';
import type { Workbook } from './stored';

/**
 * Decides all that an import will store, or refuses it, and writes nothing. A dry run shows the
 * result, and a real one works it out again under its locks and stores it, so the two cannot differ.
 */
export async function judge(manager: EntityManager, workbook: Workbook) {
  const stored = await loadStored(manager, workbook);
  await letReadsFinish();
  const findings = new Findings();
  const { users, staff } = judgeStaff(workbook, stored, findings);
  const customers = judgeCustomers(workbook.customers, { stored, staff, findings });
  const orders = judgeOrders(workbook, stored, { staff, customers, findings });
  refuseIfAny(findings.problems);
  await letReadsFinish();
  const { filled, left } = findings;
  return { users, staff, customers: customers.all, orders, filled, left };
}
export type Judgement = Awaited<ReturnType<typeof judge>>;
