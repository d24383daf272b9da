import { foldText } from '../common';

// No table holds trucks. A truck is the batches that were submitted on one day for one vehicle.

/** Ignores case, width, spaces and the plate's dot, so `浙A·D5821` and `浙a d5821` are one vehicle. */
export const vehicleKey = (vehicle: string): string => foldText(vehicle).replace(/[\s·•.-]/g, '');

/** Lists the ids of each truck that has several of these batches. `day` is the factory's day. */
export function trucksAmong(batches: { id: number; vehicle: string; day: string }[]): number[][] {
  const trucks = new Map<string, number[]>();
  for (const { id, vehicle, day } of batches) {
    const key = vehicleKey(vehicle);
    if (key) trucks.set(`${day} ${key}`, [...(trucks.get(`${day} ${key}`) ?? []), id]);
  }
  return [...trucks.values()].filter((ids) => ids.length > 1);
}

/** Moves the other batches of each truck up behind its first one. */
export function keepTogether<Row extends { id: number }>(rows: Row[], trucks: number[][]): Row[] {
  const truckOf = new Map(trucks.flatMap((ids) => ids.map((id) => [id, ids])));
  const groups = new Map<unknown, Row[]>();
  for (const row of rows) {
    const key = truckOf.get(row.id) ?? row;
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()].flat();
}
