// This file is the point at which the money tab's code is split from the page's.
export { MoneySection as default } from '@/features/money';
