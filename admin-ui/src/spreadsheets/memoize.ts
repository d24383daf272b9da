/** Remembers one result per argument; objects are told apart by identity. */
export function memoize<Key, Result extends object | string | number | boolean>(
  compute: (key: Key) => Result,
) {
  const results = new Map<Key, Result>();
  return (key: Key): Result => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}
