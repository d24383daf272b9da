import { REFUSALS, SHEET_LIMITS, SheetError } from '../refusals';
import type { RunTask, TaskInput, TaskName, TaskOutput } from './tasks';

type Reply<Output> = { output: Output } | { refusal: string };

/**
 * Lends `job` a worker for one task at a time, and ends it with the job. A worker that is stuck or
 * has crashed is ended at once; the job's next task gets a new one.
 */
export async function supervise<Result>(
  startWorker: () => Worker,
  job: (run: RunTask) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  let worker: Worker | undefined;
  const endWorker = () => {
    worker?.terminate();
    worker = undefined;
  };

  const run: RunTask = <Name extends TaskName>(name: Name, input: TaskInput<Name>) => {
    let stopWatching: (() => void) | undefined;
    return new Promise<TaskOutput<Name>>((resolve, reject) => {
      signal?.throwIfAborted();
      const fail = (error: Error) => {
        endWorker();
        reject(error);
      };
      const cancel = () => fail(new DOMException('Cancelled', 'AbortError'));
      const timer = setTimeout(
        () => fail(new SheetError(REFUSALS.stuck)),
        SHEET_LIMITS.workerSeconds * 1000,
      );
      signal?.addEventListener('abort', cancel);
      stopWatching = () => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', cancel);
      };

      worker ??= startWorker();
      worker.onerror = worker.onmessageerror = () => fail(new SheetError(REFUSALS.workerFailed));
      worker.onmessage = ({ data }: MessageEvent<Reply<TaskOutput<Name>>>) =>
        'refusal' in data ? reject(new SheetError(data.refusal)) : resolve(data.output);
      worker.postMessage({ name, input });
    }).finally(() => stopWatching?.());
  };

  try {
    return await job(run);
  } finally {
    endWorker();
  }
}
