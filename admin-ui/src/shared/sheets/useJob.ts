import { useEffect, useRef, useState } from 'react';
import { errorMessage } from '@/shared/api/errors';
import type { JobControls, Progress } from '@/spreadsheets/job';
import { SheetError } from '@/spreadsheets/refusals';

/** One long job at a time, with its progress. Leaving the page cancels it. */
export function useJob() {
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const cancel = () => {
    running.current?.abort();
    setProgress(undefined);
  };

  /** `onFailure` gets a sentence for the user. A cancelled job reports nothing. */
  const start = (
    whatFailed: string,
    job: (controls: JobControls) => Promise<void>,
    onFailure: (message: string) => void,
  ) => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const onProgress = (latest?: Progress) => signal.aborted || setProgress(latest);
    onProgress({ done: 0, total: 0 });
    job({ signal, onProgress })
      .catch((error: unknown) => {
        if (signal.aborted) return;
        const isOurs = error instanceof SheetError;
        onFailure(isOurs ? `${whatFailed}：${error.message}` : errorMessage(error, whatFailed));
      })
      .finally(onProgress);
  };

  return { progress, start, cancel };
}
