import { tableCellClasses } from '@mui/material';
import { useContext } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { DataTable, useDataTableRenderContext, useRecordContext } from 'react-admin';
import type { RaRecord } from 'react-admin';
import { CardFact, CardPartContext } from './Cards';
import type { CardPart } from './Cards';
import { SortHeader } from './SortHeader';

export interface ColProps<Row> {
  label: string;
  /** The field to sort by, and to show when there is neither `render` nor a child. */
  source?: keyof Row & string;
  sortable?: boolean;
  render?: (row: Row) => ReactNode;
  children?: ReactNode;
  /** Where the column appears on a phone's card. By default it is a labelled fact, left out when empty. */
  card?: CardPart | 'hidden';
  /** Replaces the label in the table's head. */
  header?: ReactNode;
  align?: 'right';
  /** Lets free text wrap, down to this width in pixels. Other cells stay on one line. */
  wrapAt?: number;
}

function valueOf<Row>({ children, render, source }: ColProps<Row>, row: Row): ReactNode {
  if (render) return render(row);
  return source && !children ? String(row[source] ?? '') || '-' : children;
}

const NOTHING: ReactNode[] = [undefined, null, false, '', '-'];

const Actions = ({ children }: { children: ReactNode }) => (
  <div style={{ display: 'flex', justifyContent: 'flex-end', alignItems: 'center', gap: 6 }}>
    {children}
  </div>
);

/**
 * A column of react-admin's `DataTable`, which also has a place on a phone's card. Its cells are
 * plain elements that `Table` styles once, since a page has hundreds.
 */
export function Col<Row extends object = RaRecord>(props: ColProps<Row>) {
  const { label, source, sortable, header, card = 'fact', align, wrapAt } = props;
  const cardPart = useContext(CardPartContext);
  const tablePart = useDataTableRenderContext();
  const row = useRecordContext<Row & RaRecord>();

  if (cardPart) {
    if (cardPart !== card || !row) return null;
    const value = valueOf(props, row);
    if (card !== 'fact' && card !== 'plain') return value;
    if (NOTHING.includes(value)) return null;
    return <CardFact label={card === 'fact' ? label : undefined}>{value}</CardFact>;
  }
  const isActions = card === 'actions' || card === 'aside';
  const className = isActions ? 'actions' : '';
  const style: CSSProperties = {
    textAlign: isActions ? 'right' : align,
    ...(wrapAt ? { minWidth: wrapAt, overflowWrap: 'anywhere' } : { whiteSpace: 'nowrap' }),
  };
  if (tablePart === 'data' && row) {
    const value = valueOf(props, row);
    return (
      <td className={`${tableCellClasses.root} ${className}`} style={style}>
        {isActions ? <Actions>{value}</Actions> : value}
      </td>
    );
  }
  return (
    <DataTable.Col<Row>
      label={header ?? (sortable && source ? <SortHeader field={source} label={label} /> : label)}
      align={isActions ? 'right' : align}
      {...{ className, style }}
    />
  );
}

export const ActionsCol = <Row extends object>(
  props: Pick<ColProps<Row>, 'render' | 'children' | 'card'>,
) => <Col label="操作" card="actions" {...props} />;
