import { REFUSALS, SHEET_LIMITS } from '../refusals';
import { supervise } from './supervise';

let workers;
/** Its input says what the worker does. */
function startWorker() {
  const worker = {
    terminate: jest.fn(),
    postMessage({ input }) {
      if (input === 'crash') worker.onerror();
      else if (input !== 'hang') worker.onmessage({ data: { output: input } });
    },
  };
  workers.push(worker);
  return worker;
}
const endings = () => workers.map((worker) => worker.terminate.mock.calls.length);

beforeEach(() => {
  workers = [];
  jest.useFakeTimers();
});
afterEach(() => jest.useRealTimers());

test.each([
  ['hang', REFUSALS.stuck],
  ['crash', REFUSALS.workerFailed],
])('after a %s the worker is ended, and the job goes on with a new one', async (fault, message) => {
  const job = supervise(startWorker, async (run) => [
    await run('readWorkbook', fault).catch((error) => error.message),
    await run('readWorkbook', 'one'),
    await run('readWorkbook', 'two'),
  ]);
  await jest.advanceTimersByTimeAsync(SHEET_LIMITS.workerSeconds * 1000);
  expect(await job).toEqual([message, 'one', 'two']);
  expect([endings(), jest.getTimerCount()]).toEqual([[1, 1], 0]);
});

test('cancelling ends the worker at once', async () => {
  const controller = new AbortController();
  const job = supervise(startWorker, (run) => run('readWorkbook', 'hang'), controller.signal);
  controller.abort();
  expect(endings()).toEqual([1]);
  await expect(job).rejects.toMatchObject({ name: 'AbortError' });
});
