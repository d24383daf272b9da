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
import { loadCompany, presentCompany, readCompany } from './read-company';

@Injectable()
export class CompanyService {
  constructor(
    private readonly database: Database,
    private readonly log: AccountLog,
    private readonly writer: AdminWriter,
    private readonly settings: Settings,
  ) {}

  get(manager = this.database.read): Promise<Company> {
    return readCompany(manager, this.settings);
  }

  update(by: Origin, { version, ...edits }: CompanyInput): Promise<Company> {
    // A setting that is only sent back is not an edit of the value stored beneath it.
    if (edits.name && edits.name === this.settings.companyName) delete edits.name;
    if (edits.public_url === this.settings.publicUrl) delete edits.public_url;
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
    // A container does not know its host's address, from which the host's own browser comes.
    if (client.replace(/^::ffff:/, '') === new URL(opened_url).hostname) return;
    const row = await loadCompany(transaction);
    const { public_url } = presentCompany(row, this.settings);
    const isProven = public_url !== null && public_url === row.opened_url;
    if (isProven || row.opened_url === opened_url) return;
    await transaction.update(CompanyRow, THE_COMPANY, { opened_url });
  }
}
