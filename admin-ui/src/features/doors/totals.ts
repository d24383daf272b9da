import { countDoors, partsOf, stockTotals } from '@contract';
import type { Door, ProductType } from '@contract';
import { byBuilding } from '@/domain/doors/lines';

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

/** Totals each building, in the order in which the schedule first names them. */
export function buildingTotals(doors: readonly Door[], types: readonly ProductType[]) {
  return byBuilding(doors.map((door) => ({ door }))).map(({ name, lines }) => {
    const own = lines.map(({ door }) => door);
    return { label: name, doors: own, count: countDoors(own), parts: partTotals(own, types) };
  });
}
