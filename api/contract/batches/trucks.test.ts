import { tripsAmong } from './trucks';

const at = (time) => time && `2030-03-10T${time}:00.000Z`;
const batch = (id, submitted, approved = null, vehicle = '浙A·D5821') => ({
  id,
  vehicle,
  day: '2030-03-10',
  outbound_at: at(submitted),
  decided_at: at(approved),
});

test("a vehicle's second trip of the day has none of the first one's batches", () => {
  const newestFirst = [
    batch(7, '06:01'),
    batch(6, '06:00', '06:30'),
    batch(5, '01:10', '02:00', '浙B·00001'),
    batch(4, '01:50', '02:00'),
    batch(3, '01:02'),
    batch(2, '01:01', '02:00'),
    batch(1, '01:00', '02:00', ''),
  ];
  expect(tripsAmong(newestFirst)).toEqual([
    [2, 3, 4],
    [6, 7],
  ]);
});
