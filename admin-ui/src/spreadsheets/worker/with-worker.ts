import { supervise } from './supervise';
import type { RunTask } from './tasks';

const startWorker = () =>
  new Worker(new URL('./sheet.worker.ts', import.meta.url), { type: 'module' });

/** Runs a job's tasks off the page's thread. The worker's code loads with its first task. */
export const withWorker = <Result>(job: (run: RunTask) => Promise<Result>, signal?: AbortSignal) =>
  supervise(startWorker, job, signal);
