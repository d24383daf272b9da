/** Whoever waits for a slow statement. */
export interface Asker {
  hasLeft?: () => boolean;
}

/** Not a server fault, and nobody is there to read it. */
class Abandoned extends Error {
  readonly status = 499;
}

export function dropIfAbandoned({ hasLeft }: Asker): void {
  if (hasLeft?.()) throw new Abandoned('The request was abandoned.');
}
