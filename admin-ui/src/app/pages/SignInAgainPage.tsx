import LockClockOutlined from '@mui/icons-material/LockClockOutlined';
import { PATHS } from '@/domain/pages/paths';
import { NoticePage } from '@/shared/ui/NoticePage';
import { useRedirectAfter } from '@/shared/ui/useRedirectAfter';

const READING_TIME_MS = 2000;

/** Says that the sign-in has ended, then leads to the login, which is given `state`. */
export function SignInAgainPage({ state }: { state: object }) {
  useRedirectAfter(READING_TIME_MS, PATHS.login, state);
  return (
    <NoticePage icon={LockClockOutlined} title="请重新登录" action={false}>
      登录已失效，正在转到登录页。
    </NoticePage>
  );
}
