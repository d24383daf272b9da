/** Runs work one at a time per key, in order of arrival. */
export class KeyedQueue {
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.lastInLine.get(key) ?? Promise.resolve()).then(work);
    const leave = () => {
      if (this.lastInLine.get(key) === finished) this.lastInLine.delete(key);
    };
    const finished: Promise<void> = result.then(leave, leave);
    this.lastInLine.set(key, finished);
    return result;
  }
}
