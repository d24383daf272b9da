import type { Company, CompanyInput, Network } from '@contract';
import { read, write } from '@/shared/api/verbs';

export const companyVerbs = {
  getCompany: read<Company>('company/'),
  updateCompany: write<CompanyInput, Company>('put', 'company/'),
  getNetwork: read<Network>('company/network/'),
};
