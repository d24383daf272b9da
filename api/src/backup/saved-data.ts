import type { ObjectLiteral } from 'typeorm';
import type { Manifest } from './manifest';
import { readPart } from './parts';

/** A snapshot that is about to be read. */
export interface SavedData {
  folder: string;
  manifest: Manifest;
}

/** Yields the rows of one of a snapshot's tables in order of key, or none if it has no such table. */
export async function* savedRows({ folder, manifest }: SavedData, name: string) {
  const table = manifest.tables.find((one) => one.name === name);
  if (!table) return;
  for await (const values of readPart<unknown[]>(folder, table)) {
    const entries = table.columns.map((column, index) => [column, values[index]] as const);
    const row: ObjectLiteral = Object.fromEntries(entries);
    yield row;
  }
}
