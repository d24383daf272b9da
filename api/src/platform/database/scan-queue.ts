import pLimit from 'p-limit';
import type { Reader } from './rows';

/** Whoever waits for a slow statement. */
export interface Asker {
  hasLeft?: () => boolean;
}

/** Not a server fault, and nobody is there to read it. */
class Abandoned extends Error {
  readonly status = 499;
}

/** Runs a few slow statements at a time, and drops those whose asker left while they waited. */
export class ScanQueue {
  private readonly limit: pLimit.Limit;

  constructor(
    private readonly reader: Reader,
    atOnce: number,
  ) {
    this.limit = pLimit(atOnce);
  }

  readerFor({ hasLeft }: Asker): Reader {
    return {
      dataSource: this.reader.dataSource,
      query: <Rows>(text: string, values: unknown[]) =>
        this.limit(() => {
          if (hasLeft?.()) throw new Abandoned('The request was abandoned.');
          return this.reader.query<Rows>(text, values);
        }),
    };
  }
}
