import { Button, Typography } from '@mui/material';
import { useDataProvider, useListContext, useNotify } from 'react-admin';
import { Link } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import { SelectionBar } from '@/domain/queues/selection';
import { useListFilter } from '@/shared/list/useListFilter';
import { useJob } from '@/shared/sheets/useJob';
import { factoryDay } from '@/shared/text/dates';
import { monthBefore } from '@/shared/text/periods';

/** Their ids must fit in an address, and their sheets in one page of the browser. */
const MOST_STATEMENTS = 500;
const TOO_MANY = `一次最多出 ${MOST_STATEMENTS} 份对账单，请缩小范围`;

/** Ticks every customer that the filters match, on all pages. */
export function SelectAllButton() {
  const { resource, total = 0, onSelect } = useListContext();
  const { settle } = useListFilter();
  const dataProvider = useDataProvider();
  const notify = useNotify();
  const { progress, start } = useJob();
  const selectAll = async ({ signal }: { signal: AbortSignal }) => {
    const pagination = { page: 1, perPage: MOST_STATEMENTS };
    const found = await dataProvider.getList<{ id: string }>(resource, {
      filter: settle(),
      pagination,
      signal,
    });
    if ((found.total ?? 0) > MOST_STATEMENTS) notify(TOO_MANY, { type: 'warning' });
    else onSelect(found.data.map(({ id }) => id));
  };
  return (
    <Button
      variant="outlined"
      disabled={total === 0}
      loading={Boolean(progress)}
      onClick={() => start('全选失败', selectAll, (text) => notify(text, { type: 'error' }))}
    >
      全选，出对账单
    </Button>
  );
}

/** Leads from the ticked customers to their statements, which start on last month. */
export function StatementsBar() {
  const { selectedIds } = useListContext<{ id: string }>();
  const link = `${PATHS.statement(...selectedIds)}?${new URLSearchParams(monthBefore(factoryDay()))}`;
  return (
    <SelectionBar>
      {selectedIds.length > MOST_STATEMENTS ? (
        <Typography color="error">{TOO_MANY}</Typography>
      ) : (
        <Button variant="contained" component={Link} to={link}>
          生成对账单
        </Button>
      )}
    </SelectionBar>
  );
}
