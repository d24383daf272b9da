// Rows of the go-live workbook's lists.

export const user = (username, more?) => ({ username, roles: ['下单员'], ...more });

export const row = (legacy_number, more?) => ({
  legacy_number,
  project_name: '云山小学',
  ordered_by: '孙浩',
  product_type_name: '门框',
  quantity: 10,
  inbound_quantity: 8,
  outbound_quantity: 3,
  ...more,
});

/** A line of frames. `stock` is what it has received and shipped, if that is known. */
export const door = (legacy_number, mark, quantity, stock?: number[]) => ({
  legacy_number,
  mark,
  quantity,
  product_type_names: ['门框'],
  parts: stock && [
    { product_type_name: 'door_frame', inbound_quantity: stock[0], outbound_quantity: stock[1] },
  ],
});
