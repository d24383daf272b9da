/** The address of a list, narrowed by a filter. */
export const listLink = (path: string, filter: object): string =>
  Object.keys(filter).length > 0
    ? `${path}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`
    : path;
