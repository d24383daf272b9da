import { Box, Stack, Typography } from '@mui/material';
import { canTake } from '@contract';
import type { Order, Progress } from '@contract';
import { ExpectedDate } from '@/domain/orders/ProgressMark';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useCommand } from '@/shared/api/useCommand';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialogsOf } from '@/shared/dialogs/lazyDialog';
import { formatDay } from '@/shared/text/dates';
import { describeDeed } from '@/shared/text/describe';
import { Section } from '@/shared/ui/Section';
import { DayChoices, StageChoices } from './choices';
import { isTracker } from './isTracker';

const dialog = lazyDialogsOf(() => import('./RecordProgressDialog'));
const RecordProgressDialog = dialog('登记进度', 'RecordProgressDialog');

const LatestEntry = ({ progress, dueDate }: { progress: Progress; dueDate: string | null }) => (
  <Box sx={{ overflowWrap: 'anywhere' }}>
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1.5 }}>
      {progress.stage && (
        <Box component="strong" sx={{ fontSize: 16 }}>
          {progress.stage.name}
        </Box>
      )}
      {progress.expected_date && (
        <span>
          预计完工 <ExpectedDate progress={progress} />
        </span>
      )}
      {progress.expected_date && dueDate && (
        <Typography component="span" color="textSecondary">
          交期 {formatDay(dueDate)}
        </Typography>
      )}
    </Stack>
    {progress.notes && <Box sx={{ whiteSpace: 'pre-line' }}>{progress.notes}</Box>}
    <Typography variant="caption" color="textSecondary">
      {describeDeed(progress.user, progress.created_at)}
    </Typography>
  </Box>
);

/** Each tap is saved at once as an entry of its own, and the next tap corrects a wrong one. */
function OneTapEntry({ order: { id, progress } }: { order: Order }) {
  const { run, isPending } = useCommand('recordProgress', {
    success: '进度已登记',
    failure: '登记进度失败',
    toastFailure: true,
  });
  return (
    <>
      <StageChoices
        chosen={progress?.stage?.id}
        disabled={isPending}
        onChoose={(stage_id) => void run({ id, stage_id })}
      />
      <DayChoices
        chosen={progress?.expected_date}
        disabled={isPending}
        onChoose={(expected_date) => void run({ id, expected_date })}
      />
    </>
  );
}

/** Where the order stands in the workshop. Only a tracker sees it before anything is recorded. */
export function ProgressCard({ order }: { order: Order }) {
  const user = useCurrentUser();
  const mayRecord = canTake(user, 'recordProgress', order);
  const recordsByTap = mayRecord && isTracker(user);
  if (!order.progress && !recordsByTap) return null;
  return (
    <Section
      title="车间进度"
      aside={
        mayRecord && (
          <DialogButton dialog={<RecordProgressDialog order={order} />} sx={{ my: -1.5 }}>
            {recordsByTap ? '其他日期、备注' : '登记进度'}
          </DialogButton>
        )
      }
    >
      {/* The entry is below the buttons, so that the first tap does not move them under the thumb. */}
      {recordsByTap && <OneTapEntry order={order} />}
      {order.progress && <LatestEntry progress={order.progress} dueDate={order.due_date} />}
    </Section>
  );
}
