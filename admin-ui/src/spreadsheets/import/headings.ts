/** What the headings of a factory's own lists usually mean. */
import { IMPORT_LABELS, IMPORT_LISTS } from '@contract';
import type { ImportList, ProductType } from '@contract';
import { bare } from '../table/table-rows';

/** A field's usual headings as patterns. One that matches an earlier pattern has the better claim. */
type Names = Record<string, string[]>;

const PHONE = [
  '(联系人?|客户|本人)?(手机|移动电话)号?码?',
  '(联系人?|客户|本人|收货人?)?(电话|座机)号?码?|联系方式|(手机|电话)/(手机|电话)',
];
const CONTACT = ['联系人(姓名|[及和/]电话)?|收货人', '负责人|老板'];
const ADDRESS = ['(送货|收货|发货|交货|工地)地[址点]', '(客户|公司|详细|联系|项目|工程)?地址'];
const CUSTOMER = '客户(名称|全称|名|姓名|单位)?|(购货|订货|往来)单位(名称)?|经销商(名称)?';
const SALESMAN = '销售员?|业务员?|(业务|销售|客户)经理|(业务|销售)人员|负责业务员';
const NOTES = ['备注(说明)?', '说明'];
const OLD_NUMBER = ['原订?单号', '订单(编?号|号码)', '合同编?号|(生产|销售|订货)?单号|单据编号'];
const WHEN =
  '([期年月][初末底]|[本上][期年月]末?|当前|目前|累计|结转|(截[至止]到?)?[\\d年月日号底末./-]+|账户|往来|货款|总)?';
const COUNT = '(数量?|[樘套]数)?';
const INBOUND = `(累计)?已?入库${COUNT}`;
const OUTBOUND = `(累计)?已?(出库|发货|送货|出货)${COUNT}|已(发|交货?)${COUNT}`;
const ORDERED = '(订单|订货|合同|下单|总)?(数量|[樘套]数)';

const NAMES: Record<ImportList, Names> = {
  users: {
    username: ['用户名|登录名|(登录|用户|系统)[账帐]号'],
    staff_number: ['(员工)?工号|(员工|职工|人员)(编号|编码|号)'],
    full_name: ['(员工|职工|人员)?(姓名|名字)|员工(名称)?'],
    roles: ['(系统)?角色', '(现任?)?(岗位|职位|职务|工种)(名称|/..)?'],
    phone: PHONE,
    department: ['(所[属在])?部门(名称)?', '车间|班组|科室'],
  },
  customers: {
    name: [CUSTOMER, '(单位|公司)名称', '客户简称|名称|姓名'],
    contact: CONTACT,
    phone: PHONE,
    delivery_address: ADDRESS,
    salesman: [SALESMAN],
    // No heading outranks another here: a ledger has 期初欠款 beside the 期末欠款 that is wanted.
    opening_balance: [
      `${WHEN}((欠款|尚欠|结欠|应收[账帐]?款?|未收款?)(金额|余额|合计)?|(余额|结余)(借方)?)`,
    ],
    prepaid: [`${WHEN}(预[收付存][账帐]?款?(金额|余额)?|余额贷方)`],
    direction: ['(余额)?方向|借/?贷|(欠款?|应收)[/或]预[收付]款?'],
    notes: NOTES,
  },
  rows: {
    legacy_number: OLD_NUMBER,
    project_name: ['(项目|工程)名称?', '项目|工程|工地(名称)?|楼盘(名称)?'],
    ordered_by: ['下单人', '下单员|订货人|制单人|开单人', SALESMAN],
    order_type: ['订单类[型别]'],
    customer: [CUSTOMER, '甲方|单位名称'],
    due_date: ['交货日期', '(要求|计划|约定)?(交货|交付)(日期|时间|期)|交期'],
    product_type_name: ['产品类[型别]', '部件|产品(名称)?|品名'],
    quantity: ['订单数量', ORDERED],
    inbound_quantity: [INBOUND],
    outbound_quantity: [OUTBOUND],
    remarks: NOTES,
    contact: CONTACT,
    phone: PHONE,
    delivery_address: ADDRESS,
    owner: [`${IMPORT_LABELS.owner}|跟单人?`],
    amount: ['(合同|订单)(总?金额|总?额|总?价款?)', '总金额|总[价额]|金额(合计)?|价税合计|货款'],
    paid: ['(累计)?已(收|付|回)款?(金额|合计)?|(累计|实)收款?(金额)?|(收|回)款金额'],
    unpaid: ['(未[收付]款?|欠款|尚欠|余款)(金额)?'],
  },
  doors: { legacy_number: OLD_NUMBER, inbound_quantity: [INBOUND], outbound_quantity: [OUTBOUND] },
};

/** Columns that are read and then become part of another field. */
const HELPER_LABELS: Record<string, string> = {
  staff_number: '工号',
  phone: '电话',
  prepaid: '预收款',
  direction: '借贷方向',
  unpaid: '未收款',
};

const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`);

const PATTERNS = Object.fromEntries(
  Object.entries(NAMES).map(([list, names]) => [
    list,
    Object.entries(names).flatMap(([field, patterns]) =>
      patterns.map((pattern, rank) => ({ field, rank, pattern: whole(pattern) })),
    ),
  ]),
);

const LONGEST_HEADING = 40;
const DECORATION =
  /[*:]|\((必填|选填|含税|(单位:?)?([樘套件个]|万?元|万))\)|\/([樘套件个]|万?元)$/g;
/** A heading over several columns that says nothing of any one of them. */
const GROUP = whole('.{0,4}(信息|资料|情况)|联系方式|金额');

const gist = (labels: string[]) =>
  labels
    .map((label) => bare(label).replace(DECORATION, ''))
    .filter((label, at) => at === labels.length - 1 || !GROUP.test(label))
    .join('');

export const FIGURES = ['quantity', 'inbound_quantity', 'outbound_quantity'];

/** The field of a column that holds one product type's figure, such as 门框已入库. */
export const fieldOfType = (figure: string, type: ProductType) => `${figure}:${type.name}`;

export interface Claim {
  field: string;
  rank: number;
}

/** `labels` are a column's header cells, from the top down. */
export function claimOf(
  list: ImportList,
  labels: string[],
  types: ProductType[],
): Claim | undefined {
  if (labels.join('').length > LONGEST_HEADING) return undefined;
  const match = (text: string) => PATTERNS[list]?.find(({ pattern }) => pattern.test(text));
  const text = gist(labels);
  const plain = match(text);
  if (plain || list === 'users' || list === 'customers') return plain;
  for (const type of types) {
    const rest = text.replace(bare(type.display_name), '');
    const figure = rest === text ? undefined : match(rest.replace(/[()]/g, '') || '数量');
    if (figure && FIGURES.includes(figure.field)) {
      return { field: fieldOfType(figure.field, type), rank: figure.rank };
    }
  }
  return undefined;
}

export function labelOf(list: ImportList, field: string, types: ProductType[] = []): string {
  const [name = '', typeName] = field.split(':');
  const labels: Record<string, string> = {
    ...IMPORT_LABELS,
    ...HELPER_LABELS,
    ...IMPORT_LISTS[list].fields,
  };
  const type = types.find((each) => each.name === typeName);
  return (type?.display_name ?? '') + (labels[name] ?? name);
}
