/** Lets the next matching request reach the server, and loses its answer. */
export const dropNextAnswer = (page, path) =>
  page.route(
    `**/${path}`,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );

/** Keeps the page from finding out what was saved, until the returned function is called. */
export async function holdBackOutcomes(page) {
  await page.route('**/settle/', (route) => route.abort());
  return () => page.unroute('**/settle/');
}
