import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import { isClosedToStaff } from '@contract';
import type { Checklist, Setup } from '@contract';
import { CompanyRow, THE_COMPANY } from '@api/company/entities';
import { Listener } from '@api/company/listener';
import { loadCompany, presentCompany } from '@api/company/read-company';
import { CustomerRow, OrderRow } from '@api/order-core/entities';
import { Database } from '@api/platform/database/database';
import { isInContainer } from '@api/platform/http/lan-addresses';
import { Settings } from '@api/platform/settings';
import { UpkeepService } from '@api/upkeep/upkeep.service';
import { isAdmin, loadMembers } from '@api/users/members';

/** The checklist of a new factory. Each tick is worked out from evidence, and none is stored. */
@Injectable()
export class SetupService {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly listener: Listener,
    private readonly upkeep: UpkeepService,
  ) {}

  async get(): Promise<Setup> {
    return { ...(await this.progress()), in_container: isInContainer() };
  }

  private async progress(): Promise<Omit<Setup, 'in_container'>> {
    const row = await loadCompany(this.database.read);
    const { setup: state, opened_url } = row;
    if (state !== 'open') return { state, checklist: null };
    const { name, public_url } = presentCompany(row, this.settings);
    const checklist = {
      company: { done: name !== '', name },
      staff: await this.staff(),
      records: await this.records(),
      address: this.address(public_url, opened_url),
      backup: await this.backup(),
    };
    if (Object.values(checklist).some(({ done }) => !done)) return { state, checklist };
    // This is stored, so that a backup drive which is unplugged next year does not bring it back.
    await this.moveTo('running');
    return { state: 'running', checklist: null };
  }

  async moveTo(setup: Setup['state']): Promise<void> {
    await this.database.write((transaction) =>
      transaction.update(CompanyRow, { ...THE_COMPANY, setup: Not('running') }, { setup }),
    );
  }

  private async staff(): Promise<Checklist['staff']> {
    const members = await loadMembers(this.database.read);
    const count = members.filter((member) => member.is_active && !isAdmin(member)).length;
    return { done: count > 0, count };
  }

  private async records(): Promise<Checklist['records']> {
    const customers = await this.database.read.count(CustomerRow);
    const orders = await this.database.read.countBy(OrderRow, { deleted: false });
    return { done: customers > 0 && orders > 0, customers, orders };
  }

  private address(publicUrl: string | null, openedUrl: string | null): Checklist['address'] {
    const network = this.listener.network();
    const url = publicUrl ?? openedUrl;
    const hasProxy = this.settings.trustedProxies !== 0;
    const is_local_only = network.is_local_only && !hasProxy;
    const isOpen = url !== null && !is_local_only && !isClosedToStaff(url, network);
    return { done: isOpen && url === openedUrl, url, is_local_only };
  }

  private async backup(): Promise<Checklist['backup']> {
    const { last, disk, problem } = await this.upkeep.backups();
    return {
      done: last !== undefined && disk === 'other' && problem === undefined,
      last_backup_at: last?.toISOString() ?? null,
      disk,
      problem: problem ?? null,
    };
  }
}
