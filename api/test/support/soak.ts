/** The size of a long or generated run. TEST_SOAK=full asks for the larger one. */
export const soak = (usual: number, full: number) =>
  process.env.TEST_SOAK === 'full' ? full : usual;

/** Each database gets other generated cases, so that the two runs cover twice as many. */
export const SEED =
  2 * Number(process.env.TEST_SEED ?? 1) - Number(globalThis.TEST_ENGINE === 'sqlite');
