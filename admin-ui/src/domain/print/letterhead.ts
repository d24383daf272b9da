import type { Company } from '@contract';

/** How to reach the company, on one line. It is empty if nothing is known. */
export const contactLine = ({ address, phone }: Company): string =>
  [address && `地址：${address}`, phone && `电话：${phone}`].filter(Boolean).join('\u3000');

/** Where QR codes lead. */
export const siteAddress = (company: Company): string => company.public_url ?? location.origin;
