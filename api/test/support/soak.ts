/** The size of a long or generated run. TEST_SOAK=full asks for the larger one. */
export const soak = (usual: number, full: number) =>
  process.env.TEST_SOAK === 'full' ? full : usual;
