import { Box, Button, Link, Stack, TextField, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { WithListContext } from 'react-admin';
import {
  describeSchedule,
  doorMatches,
  doorName,
  isFinal,
  sizeBesideName,
  withStock,
} from '@contract';
import type { Door, Order } from '@contract';
import { useDoors } from '@/domain/doors/useDoors';
import { withUnit } from '@/domain/orders/describe';
import { EmptyState } from '@/shared/list/EmptyState';
import { Choice } from '@/shared/list/filters';
import { LocalList } from '@/shared/list/LocalList';
import { Pagination } from '@/shared/list/Pagination';
import { useTypedSearch } from '@/shared/list/useTypedSearch';
import { ExportButton } from '@/shared/sheets/ExportButton';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { Section } from '@/shared/ui/Section';
import { buildingTotals, partTotals } from '../totals';
import { figuresFor, PartsTable } from './PartsTable';
import { scheduleSheet } from './scheduleSheet';

const PER_PAGE = 20;
/** A schedule with more lines than this opens with its buildings, and shows lines on request. */
const SHOWN_UNASKED = 8;

const DoorTitle = ({ door }: { door: Door }) => (
  <>
    {doorName(door)}
    <Typography variant="body2" color="textSecondary">
      {[sizeBesideName(door), door.rating, door.remarks].filter(Boolean).join(' · ')}
    </Typography>
  </>
);

function Schedule({ order, lines }: { order: Order; lines: Door[] }) {
  // Until a recount, the parts are listed with what is ordered of them and nothing else.
  const isCounted = lines.every(({ parts }) => parts.length > 0);
  const doors = useMemo(() => (isCounted ? lines : withStock(lines)), [isCounted, lines]);
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState('');
  const [isUnfolded, setUnfolded] = useState(false);
  const typed = useTypedSearch(setSearch, search);
  const types = useMemo(
    () => order.order_items.map((item) => item.product_type),
    [order.order_items],
  );
  const buildings = useMemo(() => buildingTotals(doors, types), [doors, types]);
  const only = buildings.find(({ label }) => label === chosen);
  const found = useMemo(
    () => (only?.doors ?? doors).filter((door) => doorMatches(door, search)),
    [doors, only, search],
  );
  const figures = isCounted ? figuresFor(!isFinal(order)) : [];
  const isFiltered = Boolean(only ?? search);
  const hasBuildings = doors.some(({ building }) => building);
  const showsLines = isUnfolded || isFiltered || !hasBuildings || doors.length <= SHOWN_UNASKED;
  const sheet = () => scheduleSheet(order, { doors: found, types, figures, isFiltered });

  return (
    <>
      {hasBuildings && (
        <PartsTable
          label="各楼栋进度"
          heading="楼栋"
          figures={figures}
          groups={buildings.map(({ label, count, parts }) => ({
            id: label,
            parts,
            title: (
              <>
                <Link
                  component="button"
                  sx={{ font: 'inherit', fontWeight: 600, verticalAlign: 'baseline' }}
                  onClick={() => setChosen(label)}
                >
                  {label}
                </Link>{' '}
                {withUnit(count)}
              </>
            ),
          }))}
        />
      )}
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, pt: 0.5 }}>
        <TextField
          type="search"
          placeholder="搜索门编号、尺寸或备注"
          value={typed.text}
          onChange={({ target }) => typed.setText(target.value)}
          {...typed.composition}
          sx={{ flex: '1 1 200px' }}
          slotProps={{ htmlInput: { 'aria-label': '搜索门窗明细' } }}
        />
        {hasBuildings && (
          <Box sx={{ flex: '0 1 140px' }}>
            <Choice
              label="楼栋"
              any="全部"
              choices={Object.fromEntries(buildings.map(({ label }) => [label, label]))}
              value={only?.label}
              onChange={setChosen}
            />
          </Box>
        )}
        <ExportButton counted="行明细" gather={() => Promise.resolve(sheet())} />
      </Stack>
      {!showsLines && <Button onClick={() => setUnfolded(true)}>查看全部 {doors.length} 行</Button>}
      {showsLines && found.length === 0 && <EmptyState>没有符合条件的门</EmptyState>}
      {showsLines && found.length > 0 && (
        <div>
          <LocalList key={chosen + search} rows={found} perPage={PER_PAGE}>
            <WithListContext<Door>
              render={({ data = [] }) => (
                <PartsTable
                  label="各行进度"
                  heading={isFiltered ? `找到 ${describeSchedule(found)}` : '门'}
                  figures={figures}
                  groups={data.map((door) => ({
                    id: door.id,
                    title: <DoorTitle door={door} />,
                    parts: partTotals([door], types),
                  }))}
                />
              )}
            />
            {found.length > PER_PAGE && <Pagination />}
          </LocalList>
        </div>
      )}
    </>
  );
}

/** An order's schedule by building and by line. */
export default function ScheduleSection({ order }: { order: Order }) {
  const query = useDoors(order);
  const doors = query.data;
  return (
    <Section
      title="门窗明细"
      aside={
        <Typography variant="body2" color="textSecondary">
          {doors && describeSchedule(doors)}
        </Typography>
      }
    >
      <LoadFailure query={query} whatFailed="获取门窗明细失败" stale={doors !== undefined} />
      {query.isPending && <Loading />}
      {doors && <Schedule order={order} lines={doors} />}
    </Section>
  );
}
