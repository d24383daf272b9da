import { Typography } from '@mui/material';
import { isOutOfDate } from '@contract';
import type { Progress } from '@contract';
import { factoryDay, formatDay } from '@/shared/text/dates';
import { Badge } from '@/shared/ui/badges';

/** The day on which the workshop expects to finish, marked once it has passed. */
export const ExpectedDate = ({ progress }: { progress: Pick<Progress, 'expected_date'> }) => (
  <span style={{ whiteSpace: 'nowrap' }}>
    {formatDay(progress.expected_date)}{' '}
    {isOutOfDate(progress, factoryDay()) && <Badge label="已过期" tone="waiting" />}
  </span>
);

/** An order's stage and expected date in a list's row. It draws nothing if there is neither. */
export function ProgressMark({ progress }: { progress?: Progress | null }) {
  if (!progress?.stage && !progress?.expected_date) return null;
  return (
    <Typography
      variant="caption"
      component="div"
      color="textSecondary"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'baseline',
        columnGap: 0.75,
        fontWeight: 400,
      }}
    >
      {progress.stage && (
        <Typography
          variant="inherit"
          component="strong"
          color="textPrimary"
          sx={{ fontWeight: 600 }}
        >
          {progress.stage.name}
        </Typography>
      )}
      {progress.expected_date && (
        <span>
          预计完工 <ExpectedDate progress={progress} />
        </span>
      )}
    </Typography>
  );
}
