/** How long a command that someone waits for goes between lines of progress. */
export const PROGRESS_MS = 2000;

/** Gives a test of whether the next line of progress is due. */
export function progressTimer(): () => boolean {
  let last = performance.now();
  return () => {
    if (performance.now() - last < PROGRESS_MS) return false;
    last = performance.now();
    return true;
  };
}
