import { z } from 'zod';
import { LIMITS, keysOf, optionalText, trimText, versionField } from '../common';
import { originText } from './addresses';

export const COMPANY_LABELS = {
  name: '公司名称',
  address: '公司地址',
  phone: '联系电话',
  bank_details: '收款账户',
  public_url: '员工访问地址',
} as const;
export type CompanyField = keyof typeof COMPANY_LABELS;

/** The details are printed on every statement, so they must be short. */
const BANK_DETAILS_LENGTH = 500;

const publicUrl = originText(
  `${COMPANY_LABELS.public_url}要写成 http://192.168.1.20:3000 或 https://域名，后面不带路径`,
).refine(
  (url) => url.length <= LIMITS.name,
  `${COMPANY_LABELS.public_url}不能超过${LIMITS.name}个字符`,
);

/** A field that is left out stays as it is, and an empty one is cleared. */
export const companyInput = z.object({
  version: versionField,
  name: optionalText(COMPANY_LABELS.name, LIMITS.name),
  address: optionalText(COMPANY_LABELS.address, LIMITS.name),
  phone: optionalText(COMPANY_LABELS.phone, LIMITS.name),
  bank_details: optionalText(COMPANY_LABELS.bank_details, BANK_DETAILS_LENGTH),
  public_url: z
    .preprocess(
      (value) => (typeof value === 'string' ? trimText(value) || null : value),
      publicUrl.nullable(),
    )
    .optional(),
});
export type CompanyInput = z.output<typeof companyInput>;

/** The company's details in words, by label. */
export const companyFacts = (company: Record<CompanyField, string | null>) =>
  Object.fromEntries(
    keysOf(COMPANY_LABELS).map((field) => [COMPANY_LABELS[field], company[field] ?? '']),
  );
