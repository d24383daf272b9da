import { Alert, Button, Link as MuiLink, Stack } from '@mui/material';
import type { SxProps } from '@mui/material';
import { Link } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import {
  describeLostEdits,
  describeSaved,
  forgetSubmission,
  useSubmissions,
} from '@/shared/api/submissions';
import type { Submission } from '@/shared/api/submissions';
import { formatDateTime } from '@/shared/text/dates';

function Notice({ submission }: { submission: Submission }) {
  const { key, state, saved, failure, sentAt } = submission;
  const sent = `${formatDateTime(new Date(sentAt).toISOString())} 的提交`;
  if (state === 'unknown') {
    return <Alert severity="warning">{sent}没有收到答复，还不知道是否已保存。正在查询…</Alert>;
  }
  const dismiss = (
    <Button
      color="inherit"
      size="small"
      sx={{ whiteSpace: 'nowrap' }}
      onClick={() => forgetSubmission(key)}
    >
      知道了
    </Button>
  );
  return (
    <Alert severity={saved ? 'success' : 'error'} action={dismiss}>
      {state === 'unsaved' && `${sent}没有保存：${failure}`}
      {state === 'forgotten' &&
        `${sent}没有收到答复，时间太久已无法查询。请到订单的时间线或相应的列表核对。`}
      {saved && `${sent}已经保存：${describeSaved(submission)}。${describeLostEdits(submission)}`}
      {saved?.order && !saved.order.deleted && (
        <MuiLink component={Link} to={PATHS.order(saved.order.id)}>
          打开订单
        </MuiLink>
      )}
    </Alert>
  );
}

/** Says what became of writes whose answer was lost, above every page and in every dialog. */
export function SubmissionNotices({ sx }: { sx: SxProps }) {
  const shown = useSubmissions().filter(({ state, hasForm }) => state !== 'sending' && !hasForm);
  if (shown.length === 0) return null;
  return (
    <Stack spacing={1} sx={{ displayPrint: 'none', ...sx }}>
      {shown.map((submission) => (
        <Notice key={submission.key} submission={submission} />
      ))}
    </Stack>
  );
}
