/** Reads a property of whatever was thrown. */
export const errorProperty = (thrown: unknown, name: string): unknown =>
  (thrown as Record<string, unknown> | null | undefined)?.[name];
