import { Tab, Tabs } from '@mui/material';
import { useSearchParams } from 'react-router-dom';
import { QueueCard } from '@/domain/queues/Queue';
import type { QueueLook } from '@/domain/queues/Queue';
import { SelectCol, SelectionBar, TickedButton } from '@/domain/queues/selection';
import { TodoQueues } from '@/domain/queues/TodoQueues';
import { useStages } from '@/features/stages';
import { PageHeader } from '@/shared/ui/PageHeader';
import { BulkProgressDialog } from './BulkProgressDialog';
import { IN_WORKSHOP, WorkshopCols } from './workshop-queue';

const QUEUE: QueueLook = {
  label: '车间在制订单',
  resource: 'orders/paginated',
  empty: '暂无在制的订单',
  columns: (
    <>
      <SelectCol />
      <WorkshopCols />
    </>
  ),
  footer: (
    <SelectionBar>
      <TickedButton Dialog={BulkProgressDialog}>批量登记进度</TickedButton>
    </SelectionBar>
  ),
};

const EVERY_STAGE = 0;

function ByStage() {
  const [search, setSearch] = useSearchParams();
  const stages = useStages().data?.filter((stage) => stage.is_active) ?? [];
  const stageId = stages.find(({ id }) => String(id) === search.get('stage'))?.id;
  const tabs = (
    <Tabs
      aria-label="工序"
      variant="scrollable"
      value={stageId ?? EVERY_STAGE}
      onChange={(_, id: number) => setSearch(id ? { stage: String(id) } : {}, { replace: true })}
      sx={{
        borderBottom: 1,
        borderColor: 'divider',
        '& .MuiTab-root': { minWidth: 54, px: { xs: 1, sm: 2 } },
      }}
    >
      <Tab value={EVERY_STAGE} label="全部" />
      {stages.map(({ id, name }) => (
        <Tab key={id} value={id} label={name} />
      ))}
    </Tabs>
  );
  return (
    <QueueCard
      {...QUEUE}
      heading={tabs}
      filter={{ ...IN_WORKSHOP, ...(stageId && { stage_id: stageId }) }}
    />
  );
}

export default function WorkshopPage() {
  return (
    <>
      <PageHeader title="车间进度" hint="已开工、还没入完库的订单，最久没登记的排在前面。" />
      <TodoQueues queues={{ renewExpectedDate: QUEUE }}>
        <ByStage />
      </TodoQueues>
    </>
  );
}
