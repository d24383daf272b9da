import { proposeSpread } from './spread';

const orders = [
  { order_id: 1, outstanding: '500.00', due: '0.00', due_since: null },
  { order_id: 2, outstanding: '300.00', due: '100.00', due_since: '2027-02-01' },
  { order_id: 3, outstanding: '200.00', due: '200.00', due_since: '2027-01-01' },
];

test.each([
  ['40.00', '-50.00', '40.00', {}, '0.00'],
  ['300.00', '-50.00', '50.00', { 2: '50.00', 3: '200.00' }, '0.00'],
  ['900.01', '70.00', '0.00', { 1: '500.00', 2: '200.01', 3: '200.00' }, '0.00'],
  ['1200.00', '0.00', '0.00', { 1: '500.00', 2: '300.00', 3: '200.00' }, '200.00'],
  ['-10.00', '-50.00', '0.00', {}, '0.00'],
])(
  '%s with a credit of %s pays the opening debt, what is due by its age, and then the rest',
  (amount, credit, opening, shares, rest) => {
    const allocations = Object.entries(shares).map(([id, amount]) => ({ order_id: +id, amount }));
    expect(proposeSpread(amount, { credit, orders })).toEqual({ opening, allocations, rest });
  },
);
