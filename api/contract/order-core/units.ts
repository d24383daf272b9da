export const UNIT = '樘';

/**
 * A door's frame, leaf and hardware are three pieces but one door, so a sum over several types is
 * counted in 件, not in 樘.
 */
export const PIECES = '件';
export const unitOfSum = (typeCount: number): string => (typeCount > 1 ? PIECES : UNIT);

/** Reads `门框 10 樘、门扇 8 樘`. */
export const describeQuantities = (lines: readonly { label: string; quantity: number }[]): string =>
  lines.map(({ label, quantity }) => `${label} ${quantity} ${UNIT}`).join('、');
