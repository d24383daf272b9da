import { moneyVerbs } from './verbs';

export const money = { verbs: moneyVerbs };

export { AmountDialog } from './AmountDialog';
export { CustomerBalance } from './CustomerBalance';
export { MoneyAtEnding } from './MoneyAtEnding';
export { MoneyCheck } from './MoneyCheck';
export { MoneyFigures } from './MoneyFigures';
export { MoneyInput } from './MoneyInput';
export { MoneyLine } from './MoneyLine';
export { MoneySection } from './MoneySection';
