import { Alert, Button } from '@mui/material';
import { ApiError } from '@/shared/api/errors';
import { Loading } from './Loading';

export interface Retryable {
  error: unknown;
  refetch: () => unknown;
}

interface Props {
  query: Retryable;
  whatFailed: string;
  /** Earlier data is still on screen, so this is a warning and not a dead end. */
  stale?: boolean;
  /** What to try besides the retry button. */
  advice?: string | false;
  onDismiss?: () => void;
}

/** Shows why a read failed, with a retry button. It draws nothing unless the read has failed. */
export function LoadFailure({ query, whatFailed, stale = false, advice, onDismiss }: Props) {
  if (!query.error) return null;
  return (
    <Alert
      severity={stale ? 'warning' : 'error'}
      sx={{ alignItems: 'center' }}
      action={
        <>
          <Button color="inherit" size="small" onClick={() => void query.refetch()}>
            重试
          </Button>
          {onDismiss && (
            <Button color="inherit" size="small" onClick={onDismiss}>
              关闭
            </Button>
          )}
        </>
      }
    >
      {whatFailed}
      {query.error instanceof ApiError && `（${query.error.message}）`}
      {stale && '，以下内容可能不是最新的'}
      {advice && `。${advice}`}
    </Alert>
  );
}

/** Stands in for what has not been read yet: a spinner, or why the read failed. */
export const NotLoaded = (props: Props) =>
  props.query.error ? <LoadFailure {...props} /> : <Loading />;
