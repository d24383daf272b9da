import nzh from 'nzh/cn';

/** Writes an amount as a cheque does: 壹万贰仟元伍角. A missing or extra zero then stands out. */
export const capitalYuan = (yuan: string): string =>
  nzh.toMoney(yuan, { outSymbol: false, forceZheng: true });
