import { foldText } from '../common';

// No table holds trucks. A truck is the batches that were submitted on one day for one vehicle.

interface Loaded {
  id: number;
  vehicle: string;
  /** The factory's day. */
  day: string;
}

type Submitted = Loaded & { outbound_at: string; decided_at: string | null };

/** Ignores case, width, spaces and the plate's dot, so `浙A·D5821` and `浙a d5821` are one vehicle. */
export const vehicleKey = (vehicle: string): string => foldText(vehicle).replace(/[\s·•.-]/g, '');

function groupBy<Row>(rows: Row[], keyOf: (row: Row) => unknown): Row[][] {
  const groups = new Map<unknown, Row[]>();
  for (const row of rows) groups.set(keyOf(row), [...(groups.get(keyOf(row)) ?? []), row]);
  return [...groups.values()];
}

const byVehicleAndDay = <Batch extends Loaded>(batches: Batch[]) =>
  groupBy(
    batches.filter(({ vehicle }) => vehicleKey(vehicle)),
    ({ vehicle, day }) => `${day} ${vehicleKey(vehicle)}`,
  );

const idsOfSeveral = (loads: Loaded[][]) =>
  loads.filter((load) => load.length > 1).map((load) => load.map(({ id }) => id));

/** Lists the ids of each truck that has several of these waiting batches. */
export const trucksAmong = (batches: Loaded[]): number[][] =>
  idsOfSeveral(byVehicleAndDay(batches));

/**
 * Does the same for batches that may be approved. One that was submitted after another of its
 * vehicle had been approved is on the next trip, whose list must not have those doors loaded again.
 */
export function tripsAmong(batches: Submitted[]): number[][] {
  const inTurn = batches.toSorted((a, b) => a.outbound_at.localeCompare(b.outbound_at));
  const trips: Submitted[][] = [];
  for (const load of byVehicleAndDay(inTurn)) {
    let trip: Submitted[] = [];
    for (const batch of load) {
      const hasLeft = trip.some(({ decided_at }) => decided_at && decided_at < batch.outbound_at);
      if (trip.length === 0 || hasLeft) trips.push((trip = []));
      trip.push(batch);
    }
  }
  return idsOfSeveral(trips);
}

/** Moves the other batches of each truck up behind its first one. */
export function keepTogether<Row extends { id: number }>(rows: Row[], trucks: number[][]): Row[] {
  const truckOf = new Map(trucks.flatMap((ids) => ids.map((id) => [id, ids])));
  return groupBy(rows, (row) => truckOf.get(row.id) ?? row).flat();
}
