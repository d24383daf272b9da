import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { sumBy, UNIT } from '@contract';
import type { ProductType } from '@contract';
import { byBuilding, describeCounts, describingColumns, totalOf } from '@/domain/doors/lines';
import type { CountedLine } from '@/domain/doors/lines';
import { textWidth } from '@/spreadsheets/text-width';
import { EndingRow } from './sheetParts';

/** With more types than this, they are written out together in one column. */
const TYPES_ACROSS = 4;
/** Text up to this wide is never broken: `1000×210` above a `0` would be misread. */
const SHORT = 12;

type Column<Line> = [heading: string, read: (of: Line[]) => number | string];

interface Props<Line> {
  caption: string;
  lines: Line[];
  types: ProductType[];
  /** Columns of quantities that stand before the types', by heading. */
  figures?: Record<string, (line: Line) => number>;
  /** The word that follows each type's name and says what was counted. */
  counted?: string;
  /** The heading of the last column, which is filled in by hand. */
  blank: string;
  /** The notes and signatures. A door table is always the last table of its sheet. */
  ending: ReactNode;
}

/** Lines by building, each building with its subtotal. It may run over several pages. */
export function DoorTable<Line extends CountedLine>(props: Props<Line>) {
  const { caption, lines, types, figures = {}, counted = '', blank, ending } = props;
  const texts = describingColumns(lines);
  const buildings = byBuilding(lines);
  const numbers = new Map(buildings.flatMap((one) => one.lines).map((line, at) => [line, at + 1]));

  const ofType = (type: ProductType) => (of: Line[]) =>
    of.some(({ counts }) => counts.has(type.name)) ? totalOf(of, type.name) : '—';
  const inWords = (of: Line[]) => describeCounts(of, types);
  const quantities: Column<Line>[] = [
    ...Object.entries(figures).map(([heading, read]): Column<Line> => [
      heading,
      (of) => sumBy(of, read),
    ]),
    ...(types.length > TYPES_ACROSS
      ? [[counted || '部件', inWords] satisfies Column<Line>]
      : types.map((type): Column<Line> => [
          `${type.display_name}\n${counted}`.trim(),
          ofType(type),
        ])),
  ];
  const cells = (of: Line[]) =>
    quantities.map(([heading, read], at) => (
      <td key={at} className="count" data-heading={heading}>
        {read(of)}
      </td>
    ));
  const total = (label: string, of: Line[]) => (
    <tr className="total">
      <td colSpan={texts.length + 1}>{label}</td>
      {cells(of)}
      <td />
    </tr>
  );

  return (
    <div className="doors" role="group" aria-label={caption} tabIndex={0}>
      <table>
        <caption>
          {caption}（单位：{UNIT}）
        </caption>
        <thead>
          <tr>
            {['序号', ...[...texts, ...quantities].map(([heading]) => heading), blank].map(
              (heading, at) => (
                <th key={at}>{heading}</th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {buildings.map((building) => (
            <Fragment key={building.name}>
              {building.lines.map((line) => (
                <tr key={line.door.id}>
                  <td>{numbers.get(line)}</td>
                  {texts.map(([heading, read]) => (
                    <td
                      key={heading}
                      className={textWidth(read(line.door)) > SHORT ? 'long' : 'short'}
                    >
                      {read(line.door)}
                    </td>
                  ))}
                  {cells([line])}
                  <td />
                </tr>
              ))}
              {buildings.length > 1 && total(`${building.name} 小计`, building.lines)}
            </Fragment>
          ))}
          {total('合计', lines)}
          <EndingRow columns={texts.length + quantities.length + 2}>{ending}</EndingRow>
        </tbody>
      </table>
    </div>
  );
}
