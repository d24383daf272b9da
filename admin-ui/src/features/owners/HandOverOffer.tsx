import { Alert } from '@mui/material';
import { describeHandOver, needsClerk } from '@contract';
import type { Person } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { displayName } from '@/shared/text/describe';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { HandOverButton } from './HandOverDialog';

interface Props {
  user: Person;
  /** They can still sign in, and so still answer their mentions. */
  staysActive?: boolean;
}

/** Shown where a user is about to lose the power to work on their orders, if they have any. */
export function HandOverOffer({ user, staysActive }: Props) {
  const query = useVerbQuery('getHandOverCounts', { id: user.id });
  if (!query.data) return <LoadFailure query={query} whatFailed="获取名下订单失败" />;
  const owned = describeHandOver(query.data);
  if (!owned || (staysActive && !needsClerk(query.data))) return null;
  return (
    <Alert severity="warning">
      {displayName(user)}名下还有 {owned}没有结束。不交接的话，这些就只能由管理员代办。
      <div>
        <HandOverButton user={user} variant="contained" sx={{ mt: 1 }}>
          先交接给同事
        </HandOverButton>
      </div>
    </Alert>
  );
}
