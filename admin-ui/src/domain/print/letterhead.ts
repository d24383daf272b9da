import type { Company } from '@contract';

/** How to reach the company, as far as that is known. */
export const contactFacts = ({ address, phone }: Company): string[] =>
  [address && `地址：${address}`, phone && `电话：${phone}`].filter(Boolean);

/** Where QR codes lead. */
export const siteAddress = (company: Company): string => company.public_url ?? location.origin;
