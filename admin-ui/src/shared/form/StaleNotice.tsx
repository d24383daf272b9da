import { Alert, AlertTitle, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import type { Retryable } from '@/shared/ui/LoadFailure';

interface Props {
  query: Retryable & { data: unknown };
  onGoOn: () => void;
  /** What changed. */
  children: ReactNode;
}

/**
 * Goes in a form's `whenStale`. It shows a colleague's edit, and lets the user continue from the
 * new version.
 */
export const StaleNotice = ({ query, onGoOn, children }: Props) => (
  <Alert severity="warning" icon={false} sx={{ '& .MuiAlert-message': { flex: 1 } }}>
    <AlertTitle>已被其他人更新，本次没有保存。填写的内容已保留</AlertTitle>
    {!query.data && <NotLoaded query={query} whatFailed="获取最新内容失败" />}
    {Boolean(query.data) && (
      <>
        <Box sx={{ maxHeight: '28vh', overflowY: 'auto', mb: 1 }}>{children}</Box>
        <Button size="small" variant="outlined" color="inherit" onClick={onGoOn}>
          已核对，继续
        </Button>
      </>
    )}
  </Alert>
);

/**
 * The record is read once for each refusal, so that continuing accepts exactly the version that was
 * shown.
 */
export const READ_ONCE = { gcTime: 0, staleTime: 'static' } as const;
