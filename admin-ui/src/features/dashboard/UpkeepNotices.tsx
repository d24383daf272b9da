import { Alert, Stack, Typography } from '@mui/material';
import { can } from '@contract';
import type { UpkeepWarning } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { formatDateTime } from '@/shared/text/dates';
import { OVERVIEW_POLL } from './counts';

/** Something that was working has stopped, or is about to. */
const URGENT: UpkeepWarning['kind'][] = ['backup_failed', 'backup_old', 'disk_low'];

/** Tells an admin how backups and disks stand. */
export function UpkeepNotices() {
  const enabled = can(useCurrentUser(), 'system.manage');
  const { data } = useVerbQuery('getUpkeep', undefined, { ...OVERVIEW_POLL, enabled });
  if (!enabled || !data) return null;
  return (
    <Stack component="section" aria-label="备份与磁盘" spacing={1}>
      {data.warnings.map(({ kind, message, cause }) => (
        <Alert key={message} role="status" severity={URGENT.includes(kind) ? 'error' : 'warning'}>
          {message}
          {cause && (
            <details>
              <summary>给维护人员看的详细信息</summary>
              <code style={{ overflowWrap: 'anywhere' }}>{cause}</code>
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
