import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { PROGRESS_LABELS, usualExpectedDates } from '@contract';
import { useStages } from '@/features/stages';
import { factoryDay } from '@/shared/text/dates';
import { NotLoaded } from '@/shared/ui/LoadFailure';

interface Props<Value> {
  chosen: Value | null | undefined;
  onChoose: (value: Value) => void;
  disabled?: boolean;
}

const thumbSized = {
  minWidth: 0,
  minHeight: 48,
  px: 0.5,
  py: 0.25,
  flexDirection: 'column',
  lineHeight: 1.3,
  whiteSpace: 'normal',
  overflowWrap: 'anywhere',
};

function Choices<Value extends string | number>(
  props: Props<Value> & { label: string; choices: { value: Value; face: ReactNode }[] },
) {
  const { label, choices, chosen, onChoose, disabled } = props;
  return (
    <div role="group" aria-label={label}>
      <Typography variant="body2" color="textSecondary" aria-hidden sx={{ mb: 0.5 }}>
        {label}
      </Typography>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: {
            xs: 'repeat(auto-fit, minmax(52px, 1fr))',
            sm: 'repeat(auto-fill, 88px)',
          },
          gap: 0.75,
        }}
      >
        {choices.map(({ value, face }) => (
          <Button
            key={value}
            variant={value === chosen ? 'contained' : 'outlined'}
            aria-pressed={value === chosen}
            disabled={disabled}
            onClick={() => onChoose(value)}
            sx={thumbSized}
          >
            {face}
          </Button>
        ))}
      </Box>
    </div>
  );
}

export function StageChoices(props: Props<number>) {
  const query = useStages();
  if (!query.data) return <NotLoaded query={query} whatFailed="获取工序失败" />;
  const choices = query.data
    .filter((stage) => stage.is_active)
    .map(({ id, name }) => ({ value: id, face: name }));
  return (
    choices.length > 0 && <Choices {...props} label={PROGRESS_LABELS.stage} choices={choices} />
  );
}

export function DayChoices(props: Props<string>) {
  const choices = usualExpectedDates(factoryDay()).map(({ label, day }) => ({
    value: day,
    face: (
      <>
        {label} <small>{day.slice(5).replace('-', '/')}</small>
      </>
    ),
  }));
  return <Choices {...props} label={PROGRESS_LABELS.expected_date} choices={choices} />;
}
