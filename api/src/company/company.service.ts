import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { companyFacts, companyInput, isLocalAddress } from '@contract';
import type { Company, CompanyInput } from '@contract';
import { Database } from '@api/platform/database/database';
import { isThisMachine } from '@api/platform/http/lan-addresses';
import { requireCurrent } from '@api/platform/refusal';
import { Settings } from '@api/platform/settings';
import { AccountLog } from '@api/users/account-log';
import type { Origin } from '@api/users/actor';
import { AdminWriter } from '@api/users/admin-writer';
import { describeChanges } from '@api/users/describe';
import { CompanyRow, THE_COMPANY } from './entities';

export const loadCompany = (manager: EntityManager) =>
  manager.findOneByOrFail(CompanyRow, THE_COMPANY);

const FIXABLE = ['name', 'public_url'] as const;

@Injectable()
export class CompanyService {
  private readonly fromSettings;

  constructor(
    private readonly database: Database,
    private readonly log: AccountLog,
    private readonly writer: AdminWriter,
    settings: Settings,
  ) {
    this.fromSettings = { name: settings.companyName, public_url: settings.publicUrl };
  }

  /** It is read afresh each time, so that every process follows an edit at once. */
  async get(manager = this.database.read): Promise<Company> {
    return this.present(await loadCompany(manager));
  }

  update(by: Origin, { version, ...edits }: CompanyInput): Promise<Company> {
    // A setting that is only sent back is not an edit of the value stored beneath it.
    for (const field of FIXABLE) {
      if (edits[field] && edits[field] === this.fromSettings[field]) delete edits[field];
    }
    const apply = async (transaction: EntityManager) => {
      const before = await loadCompany(transaction);
      requireCurrent('公司信息', before.version, version);
      const details = describeChanges(companyFacts(before), companyFacts({ ...before, ...edits }));
      if (details.length > 0) {
        await transaction.update(CompanyRow, THE_COMPANY, {
          ...edits,
          version: before.version + 1,
        });
        await this.log.add(transaction, by, 'company_changed', { details });
      }
      return this.get(transaction);
    };
    const again = (transaction: EntityManager) => this.get(transaction);
    return this.writer.write(by, { kind: 'updateCompany', apply, again });
  }

  /**
   * Remembers that another computer has opened the site. Only that shows that the address, the
   * network and the firewall are all right. Call it with administrators' writes locked.
   */
  async noteSignIn(transaction: EntityManager, siteOrigin: string, client: string): Promise<void> {
    const opened_url = companyInput.shape.public_url.safeParse(siteOrigin).data;
    if (!opened_url || isLocalAddress(opened_url) || isThisMachine(client)) return;
    const row = await loadCompany(transaction);
    const isProven = row.opened_url !== null && row.opened_url === this.present(row).public_url;
    if (isProven || row.opened_url === opened_url) return;
    await transaction.update(CompanyRow, THE_COMPANY, { opened_url });
  }

  private present(row: CompanyRow): Company {
    const { id, version, address, phone, bank_details } = row;
    return {
      id,
      version,
      name: this.fromSettings.name || row.name,
      address,
      phone,
      bank_details,
      public_url: this.fromSettings.public_url ?? row.public_url,
      fixed: FIXABLE.filter((field) => this.fromSettings[field]),
    };
  }
}
