import { setTimeout as pause } from 'node:timers/promises';

const REST_PER_WORK = 2;

/**
 * Rests after each page, so that a long job works only a third of the time. A low priority
 * is not enough: it binds neither MySQL nor the threads that compress and collect garbage.
 */
export async function* paced<Page>(pages: AsyncIterable<Page>): AsyncGenerator<Page> {
  let began = performance.now();
  for await (const page of pages) {
    yield page;
    await pause((performance.now() - began) * REST_PER_WORK);
    began = performance.now();
  }
}
