/** Whoever waits for a slow statement. */
export interface Asker {
  hasLeft?: () => boolean;
}

/**
 * Thrown when the caller has stopped waiting. It is no fault of the server, and nobody reads the
 * answer.
 */
class Abandoned extends Error {
  readonly status = 499;
}

export function dropIfAbandoned({ hasLeft }: Asker): void {
  if (hasLeft?.()) throw new Abandoned('The request was abandoned.');
}
