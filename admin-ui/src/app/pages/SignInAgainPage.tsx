import LockClockOutlined from '@mui/icons-material/LockClockOutlined';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { NoticePage } from '@/shared/ui/NoticePage';

const READING_TIME_MS = 2000;

/** Says that the sign-in has ended, then renders the redirect that it is given. */
export function SignInAgainPage({ children }: { children: ReactNode }) {
  const [isRead, setIsRead] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsRead(true), READING_TIME_MS);
    return () => clearTimeout(timer);
  }, []);
  if (isRead) return children;
  return (
    <NoticePage icon={LockClockOutlined} title="请重新登录" action={false}>
      登录已失效，正在转到登录页。
    </NoticePage>
  );
}
