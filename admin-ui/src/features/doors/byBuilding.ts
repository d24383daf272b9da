import { countDoors, partsOf, stockTotals } from '@contract';
import type { Door, ProductType } from '@contract';

/** The stock of each part that these lines have, added up. */
export function partTotals(doors: readonly Door[], types: readonly ProductType[]) {
  const parts = partsOf(doors);
  return types
    .map((product_type) => ({
      product_type,
      ...stockTotals(parts.filter((part) => part.product_type_name === product_type.name)),
    }))
    .filter(({ quantity }) => quantity > 0);
}

export type PartTotal = ReturnType<typeof partTotals>[number];

/** In the order in which the schedule first names them. */
export function byBuilding(doors: readonly Door[], types: readonly ProductType[]) {
  return [...new Set(doors.map(({ building }) => building))].map((building) => {
    const own = doors.filter((door) => door.building === building);
    const label = building || '未注明楼栋';
    return { building, label, count: countDoors(own), parts: partTotals(own, types) };
  });
}
