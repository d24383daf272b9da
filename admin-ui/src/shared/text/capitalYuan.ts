import nzh from 'nzh/cn';

/** As a cheque writes it: 壹万贰仟元伍角. A missing or extra zero stands out. */
export const capitalYuan = (yuan: string): string =>
  nzh.toMoney(yuan, { outSymbol: false, forceZheng: true });
