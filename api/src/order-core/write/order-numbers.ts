export const orderNumber = (day: string, number: number): string =>
  `FD${day.replaceAll('-', '')}-${String(number).padStart(3, '0')}`;
