import { Stack, Typography } from '@mui/material';
import { describeDifference, describeDoor, doorName } from '@contract';
import type { DoorLine, ProductType, ScheduleDifference, TypeLabel } from '@contract';
import { Badge } from '@/shared/ui/badges';
import { FieldDifferences } from './FieldDifferences';
import { PagedItems } from './PagedItems';
import { typeLabels } from './typeLabels';

const LOOKS = {
  removed: { label: '删除', tone: 'danger' },
  changed: { label: '修改', tone: 'waiting' },
  added: { label: '新增', tone: 'success' },
} as const;

interface Props {
  /** As `compareSchedules` gives it. */
  difference: ScheduleDifference<DoorLine>;
  /** The product types, which give the parts their names. */
  types: readonly ProductType[];
}

const Remake = ({
  line: { spared_parts = [] },
  labelOf,
}: {
  line: DoorLine;
  labelOf: TypeLabel;
}) => (
  <>
    <Badge label="需要重做" tone="danger" />
    {spared_parts.length > 0 && ` ${spared_parts.map(labelOf).join('、')}继续使用`}
  </>
);

/** What was removed from a schedule, changed in it and added to it. */
export default function ScheduleDifferences({ difference, types }: Props) {
  const labelOf = typeLabels(types);
  const whole = (kind: 'removed' | 'added') =>
    difference[kind].map((line) => ({ kind, content: describeDoor(line, labelOf) }));
  const changed = difference.changed.map((change) => ({
    kind: 'changed' as const,
    content: (
      <>
        {doorName(change.before)}：<FieldDifferences change={change} labelOf={labelOf} />
        {change.after.remake && <Remake line={change.after} labelOf={labelOf} />}
      </>
    ),
  }));
  const items = [...whole('removed'), ...changed, ...whole('added')].map((item, id) => ({
    id,
    ...item,
  }));
  return (
    <Stack spacing={1}>
      <Typography sx={{ fontWeight: 600 }}>
        {describeDifference(difference) || '明细没有变化'}
      </Typography>
      {items.length > 0 && (
        <PagedItems label="明细的变化" items={items}>
          {({ kind, content }) => (
            <>
              <Badge {...LOOKS[kind]} />
              <div>{content}</div>
            </>
          )}
        </PagedItems>
      )}
    </Stack>
  );
}
