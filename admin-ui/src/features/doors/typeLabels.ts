import type { ProductType, TypeLabel } from '@contract';

export const typeLabels =
  (types: readonly ProductType[]): TypeLabel =>
  (name) =>
    types.find((type) => type.name === name)?.display_name ?? name;
