import type { EntityManager } from 'typeorm';
import type { Company } from '@contract';
import type { Settings } from '@api/platform/settings';
import { CompanyRow, THE_COMPANY } from './entities';

export const loadCompany = (manager: EntityManager) =>
  manager.findOneByOrFail(CompanyRow, THE_COMPANY);

/** Lays the settings over what is stored. */
export function presentCompany(row: CompanyRow, { companyName, publicUrl }: Settings): Company {
  const { id, version, address, phone, bank_details } = row;
  const fixed: Company['fixed'] = [];
  if (companyName) fixed.push('name');
  if (publicUrl) fixed.push('public_url');
  const [name, public_url] = [companyName || row.name, publicUrl ?? row.public_url];
  return { id, version, name, address, phone, bank_details, public_url, fixed };
}

/** It is read afresh each time, so that every process follows an edit at once. */
export const readCompany = async (manager: EntityManager, settings: Settings): Promise<Company> =>
  presentCompany(await loadCompany(manager), settings);
