import { Alert, Stack, Typography } from '@mui/material';
import { can } from '@contract';
import type { UpkeepWarning } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { formatDateTime } from '@/shared/text/dates';
import { ConfirmTimeButton } from './ConfirmTimeButton';

const UPKEEP_POLL_MS = 30_000;

/** Something that was working has stopped, or is about to. */
const URGENT: UpkeepWarning['kind'][] = [
  'backup_failed',
  'backup_old',
  'disk_low',
  'other_data',
  'backups_gone',
  'clock_wrong',
  'clock_behind',
  'files_damaged',
];

const IN_CHECKLIST: UpkeepWarning['kind'][] = ['no_backup', 'backup_on_same_disk'];

const CLOCKS_MAY_DIFFER_MS = 60 * 60 * 1000;

/** A server cannot tell that its own clock is wrong, but a second clock can. */
function clockWarnings(serverTime: string, answeredAt: number): UpkeepWarning[] {
  if (Math.abs(Date.parse(serverTime) - answeredAt) < CLOCKS_MAY_DIFFER_MS) return [];
  const message =
    `服务器的时间是 ${formatDateTime(serverTime)}，和这台设备的时间对不上。` +
    '订单、台账和备份都按服务器的时间记录，如果是服务器不准，请尽快校准。';
  return [{ kind: 'clock_wrong', message }];
}

/** Tells an admin how backups and disks stand, less what a checklist beside it says already. */
export function UpkeepNotices({ besideChecklist = false }) {
  const enabled = can(useCurrentUser(), 'system.manage');
  const { data, dataUpdatedAt } = useVerbQuery('getUpkeep', undefined, {
    pollMs: UPKEEP_POLL_MS,
    enabled,
  });
  if (!enabled || !data) return null;
  const warnings = [...clockWarnings(data.server_time, dataUpdatedAt), ...data.warnings].filter(
    ({ kind }) => !besideChecklist || !IN_CHECKLIST.includes(kind),
  );
  if (besideChecklist && warnings.length === 0) return null;
  return (
    <Stack component="section" aria-label="备份与磁盘" spacing={1}>
      {warnings.map(({ kind, message, cause }) => (
        <Alert key={message} role="status" severity={URGENT.includes(kind) ? 'error' : 'warning'}>
          {message}
          {kind === 'clock_behind' && <ConfirmTimeButton serverTime={data.server_time} />}
          {cause && (
            <details>
              <summary>给维护人员看的详细信息</summary>
              <code style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>{cause}</code>
            </details>
          )}
        </Alert>
      ))}
      {data.last_backup_at && (
        <Typography variant="body2" color="textSecondary">
          最近一次备份：{formatDateTime(data.last_backup_at)}
        </Typography>
      )}
    </Stack>
  );
}
