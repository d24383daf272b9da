import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import {
  AT_RISK,
  DUE_SOON_DAYS,
  DUE_STATE,
  ORDER_SORT_LABELS,
  ORDER_TYPE_LABELS,
  SEARCH_TYPE_LABELS,
} from '@contract';
import { CustomerFilter } from '@/domain/customers/CustomerFilter';
import { DayFilter } from '@/shared/list/DayFilter';
import { Choice, ChoiceFilter } from '@/shared/list/filters';
import { filterForChoice, choiceOf, STATUS_CHOICES } from './statusChoices';
import { useCreatorNames } from './useCreatorNames';
import { useOrderFilter } from './useOrderFilter';

const DUE_LABELS = {
  overdue: DUE_STATE.overdue.label,
  due_soon: `${DUE_STATE.due_soon.label}（${DUE_SOON_DAYS} 天内）`,
  at_risk: AT_RISK.label,
};

/** Two fields under the name that they share. */
const Pair = ({ name, children }: { name: string; children: ReactNode }) => (
  <Box
    role="group"
    aria-label={name}
    sx={{
      gridColumn: 'span 2',
      display: 'grid',
      gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
      alignContent: 'start',
      gap: '10px 8px',
      mt: -0.75,
    }}
  >
    <Box sx={{ gridColumn: 'span 2', fontSize: 13, color: 'text.secondary' }}>{name}</Box>
    {children}
  </Box>
);

export function AdvancedSearch() {
  const { sort, setSort } = useListContext();
  const { filter, change } = useOrderFilter();
  const creators = useCreatorNames();
  const { created_from: from, created_to: to } = filter;

  return (
    <Box
      role="group"
      aria-label="高级搜索条件"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', md: 'repeat(4, minmax(0, 1fr))' },
        '& > :first-of-type': { gridColumn: { xs: 'span 2', md: 'auto' } },
        gap: '16px 8px',
        pt: 1,
      }}
    >
      <Choice
        label="搜索字段"
        choices={SEARCH_TYPE_LABELS}
        value={filter.search_type ?? 'all'}
        onChange={(field) => change({ search_type: field === 'all' ? '' : field })}
      />
      <Choice
        label="订单状态"
        any="全部状态"
        groups={STATUS_CHOICES}
        value={choiceOf(filter)}
        onChange={(choice) => change(filterForChoice(choice))}
      />
      <ChoiceFilter
        source="order_type"
        label="订单类型"
        any="全部类型"
        choices={ORDER_TYPE_LABELS}
      />
      <ChoiceFilter
        source="user_id"
        label="创建人"
        any="所有人"
        choices={creators}
        parse={Number}
      />
      <ChoiceFilter source="due" label="交期" any="不限" choices={DUE_LABELS} />
      <CustomerFilter />
      <ChoiceFilter source="held" label="暂停" any="不限" choices={{ true: '已暂停' }} />
      <Pair name="订单的创建日期">
        <DayFilter
          label="开始日期"
          value={from}
          onChange={(day) => change({ created_from: day })}
        />
        <DayFilter
          label="结束日期"
          value={to}
          problem={from && to && to < from ? '不能早于开始日期' : undefined}
          onChange={(day) => change({ created_to: day })}
        />
      </Pair>
      <Pair name="列表的顺序">
        <Choice
          label="排序字段"
          choices={ORDER_SORT_LABELS}
          value={sort.field}
          onChange={(field) => setSort({ field, order: sort.order })}
        />
        <Choice
          label="排序方向"
          choices={{ DESC: '降序', ASC: '升序' }}
          value={sort.order}
          onChange={(order) =>
            setSort({ field: sort.field, order: order === 'ASC' ? 'ASC' : 'DESC' })
          }
        />
      </Pair>
    </Box>
  );
}
