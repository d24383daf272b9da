import '@/polyfills';
import { REFUSALS, SheetError } from '../refusals';
import { runTask } from './tasks';
import type { TaskInput, TaskName } from './tasks';

self.onmessage = ({ data }: MessageEvent<{ name: TaskName; input: TaskInput<TaskName> }>) => {
  runTask(data.name, data.input)
    .then((output) => self.postMessage({ output }))
    .catch((error: unknown) => {
      if (!(error instanceof SheetError)) console.error(error);
      self.postMessage({
        refusal: error instanceof SheetError ? error.message : REFUSALS.workerFailed,
      });
    });
};
