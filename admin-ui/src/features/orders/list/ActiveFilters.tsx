import { Button, Chip, Stack } from '@mui/material';
import { useCustomer } from '@/domain/customers/useCustomer';
import { useStages } from '@/features/stages';
import { describeFilter } from './describeFilter';
import { useCreatorNames } from './useCreatorNames';
import { useOrderFilter } from './useOrderFilter';

/** Every filter in force, so that none narrows the list unseen while the panel is shut. */
export function ActiveFilters() {
  const { filter, isFiltered, change, clear } = useOrderFilter();
  const creators = useCreatorNames();
  const customer = useCustomer(filter.customer_id);
  const stage = useStages(filter.stage_id !== undefined).data?.find(
    ({ id }) => id === filter.stage_id,
  );
  if (!isFiltered) return null;
  return (
    <Stack
      role="group"
      aria-label="当前筛选"
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 0.75 }}
    >
      {describeFilter(filter, creators, customer?.name, stage?.name).map(({ name, phrase }) => {
        const lift = () => change({ [name]: '' });
        return (
          <Chip
            key={name}
            size="small"
            label={phrase}
            aria-label={`移除 ${phrase}`}
            onClick={lift}
            onDelete={lift}
          />
        );
      })}
      <Button size="small" onClick={clear}>
        清除筛选
      </Button>
    </Stack>
  );
}
