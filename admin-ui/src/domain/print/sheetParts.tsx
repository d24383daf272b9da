import type { ReactNode } from 'react';
import { sumBy, UNIT, unitOfSum } from '@contract';
import type { ProductType } from '@contract';

type Entries = Record<string, string | null>;

const entry = ([label, value]: [string, string | null]) => (
  <div key={label}>
    <dt>{label}</dt>
    <dd>{value}</dd>
  </div>
);

/** Prints two facts on each line. An empty fact is left blank, to be filled in by hand. */
export const SheetFacts = ({ facts }: { facts: Entries }) => (
  <dl className="facts">{Object.entries(facts).map(entry)}</dl>
);

/** Prints each note on its own line, and skips the empty ones. */
export const SheetNotes = ({ notes }: { notes: Entries }) => (
  <dl className="notes">
    {Object.entries(notes)
      .filter(([, text]) => text)
      .map(entry)}
  </dl>
);

/**
 * Prints a sheet's notes and signatures as the last row of its last table. Only then does Chrome
 * move a few rows to the signatures' page, when the table is longer than one page.
 */
export const EndingRow = ({ columns, children }: { columns: number; children: ReactNode }) =>
  children && (
    <tr className="ending">
      <td colSpan={columns}>{children}</td>
    </tr>
  );

interface TableProps<Item> {
  lines: Item[];
  /** The columns of quantities, by heading. */
  figures: Record<string, (line: Item) => number>;
  /** The heading of the last column, which is filled in by hand. */
  blank: string;
  /** The notes and signatures, if this is the sheet's last table. */
  ending?: ReactNode;
}

/** The total is a row of the body, since a table's foot would be printed on every page. */
export function ProductTable<Item extends { product_type: ProductType }>(props: TableProps<Item>) {
  const { lines, figures, blank, ending } = props;
  const quantities = (of: Item[]) =>
    Object.entries(figures).map(([heading, read]) => <td key={heading}>{sumBy(of, read)}</td>);
  return (
    <table>
      <thead>
        <tr>
          <th className="number">序号</th>
          <th className="product">产品类型</th>
          <th className="number">单位</th>
          {[...Object.keys(figures), blank].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, index) => (
          <tr key={line.product_type.id}>
            <td>{index + 1}</td>
            <td className="product">{line.product_type.display_name}</td>
            <td>{UNIT}</td>
            {quantities([line])}
            <td />
          </tr>
        ))}
        <tr className="total">
          <td colSpan={2}>合计</td>
          <td>{unitOfSum(lines.length)}</td>
          {quantities(lines)}
          <td />
        </tr>
        <EndingRow columns={Object.keys(figures).length + 4}>{ending}</EndingRow>
      </tbody>
    </table>
  );
}

export const Signatures = ({ signers }: { signers: string[] }) => (
  <div className="signatures">
    {signers.map((signer) => (
      <div key={signer}>
        <p>{signer}：</p>
        <p>日期：</p>
      </div>
    ))}
  </div>
);
