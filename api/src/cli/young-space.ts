import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const MOST_BYTES = 8 * 1024 * 1024;

const youngBytes = () =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_size ?? 0;

/**
 * Lets V8's space for new objects grow under load, which main.ts has stopped, up to a limit. At its
 * first size it is swept after every few requests. Only the command line can give V8 such a limit.
 */
export function letYoungSpaceGrow(): void {
  setFlagsFromString('--semi-space-growth-factor=2');
  new PerformanceObserver((_collections, observer) => {
    if (youngBytes() < MOST_BYTES) return;
    setFlagsFromString('--semi-space-growth-factor=1');
    observer.disconnect();
  }).observe({ type: 'gc' });
}
