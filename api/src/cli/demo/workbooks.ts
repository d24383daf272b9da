import writeXlsxFile from 'write-excel-file/node';
import type { CellObject, Row } from 'write-excel-file/node';
import { sumBy } from '@contract';

export interface Job {
  project: string;
  day: string;
  lines: { label: string; quantity: number }[];
}

const MODELS = [
  { code: 'GFM-1021', grade: '甲级', width: 1000, height: 2100 },
  { code: 'GFM-1221', grade: '乙级', width: 1200, height: 2100 },
  { code: 'GFM-1523', grade: '甲级', width: 1500, height: 2300 },
  { code: 'GFM-0820', grade: '丙级', width: 800, height: 2000 },
];

const boxed = (value: string | number, more?: CellObject): CellObject => ({
  value,
  borderStyle: 'thin',
  align: 'center',
  alignVertical: 'center',
  ...more,
});

const heading = (text: string, more?: CellObject) =>
  boxed(text, { fontWeight: 'bold', backgroundColor: '#E8EEF4', ...more });

/** Shares out each type's quantity over the door models. */
const cuts = ({ lines }: Job) =>
  lines.flatMap(({ label, quantity }) =>
    MODELS.map((model, index) => ({
      label,
      ...model,
      quantity: Math.floor((quantity + MODELS.length - 1 - index) / MODELS.length),
    })).filter((cut) => cut.quantity > 0),
  );

/** Laid out as a factory's sheets are: a title, then a header of two rows. */
export function cuttingSheet(title: string, job: Job): Promise<Buffer> {
  const tall = { rowSpan: 2 };
  const wide = { columnSpan: 2 };
  const rows = cuts(job);
  const sheet: Row[] = [
    [
      {
        value: title,
        columnSpan: 10,
        align: 'center',
        fontWeight: 'bold',
        fontSize: 16,
        height: 30,
      },
    ],
    [
      { value: `工程名称：${job.project}`, columnSpan: 7 },
      ...Array<null>(6).fill(null),
      { value: `日期：${job.day}`, columnSpan: 3 },
    ],
    [
      ...['序号', '部件', '型号', '耐火等级'].map((text) => heading(text, tall)),
      ...['洞口尺寸（mm）', '下料尺寸（mm）'].flatMap((text) => [heading(text, wide), null]),
      ...['板厚（mm）', '数量（樘）'].map((text) => heading(text, tall)),
    ],
    [
      ...Array<null>(4).fill(null),
      ...['宽', '高', '宽', '高'].map((text) => heading(text)),
      null,
      null,
    ],
    ...rows.map(({ label, code, grade, width, height, quantity }, index) => [
      ...[index + 1, label, code, grade, width, height, width - 30, height - 15].map((value) =>
        boxed(value),
      ),
      boxed(label === '门框' ? 1.2 : 0.8, { format: '0.0' }),
      boxed(quantity),
    ]),
    [
      heading('合计', { columnSpan: 9 }),
      ...Array<null>(8).fill(null),
      boxed(sumBy(rows, (cut) => cut.quantity)),
    ],
  ];
  const columns = [6, 12, 13, 10, 9, 9, 9, 9, 12, 12].map((width) => ({ width }));
  return writeXlsxFile(sheet, { sheet: title, columns }).toBuffer();
}
