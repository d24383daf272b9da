const CAP_STEP = 1000;

/**
 * The first whole thousand beyond a page's last row. A capped total of one more than this means
 * "more than this", and any other is exact.
 */
export const totalCap = ({ offset, limit }: { offset: number; limit: number }): number =>
  (Math.floor((offset + limit) / CAP_STEP) + 1) * CAP_STEP;

export const mayBeCapped = (total: number): boolean => total > CAP_STEP && total % CAP_STEP === 1;
