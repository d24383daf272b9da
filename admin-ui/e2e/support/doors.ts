/** `count` lines of `quantity` doors, shared evenly among numbered buildings. */
export const scheduleOf = (count, buildings, quantity = 15) =>
  Array.from({ length: count }, (_, index) => ({
    building: `${Math.floor((index * buildings) / count) + 1}号楼`,
    mark: `FM${index + 101}`,
    width: 900 + (index % 7) * 100,
    height: 2100,
    rating: index % 3 ? '乙级' : '甲级',
    hand: index % 2 ? '右开' : '左开',
    quantity,
    product_type_names: ['door_frame', 'door_leaf'],
  }));

export const orderWithDoors = (api, project, doors) =>
  api.createOrder(project, { status: 'in_production', order_items: undefined, doors });

/** Names the first lines of an order, each with its quantities by type. */
export async function firstLines(api, order, quantities) {
  const { results } = await api.call('admin', 'GET', `orders/${order.id}/doors/`);
  return quantities.flatMap((byType, at) =>
    Object.entries(byType).map(([product_type_name, quantity]) => ({
      door_id: results[at].id,
      product_type_name,
      quantity,
    })),
  );
}

export const receiveLines = async (api, order, quantities) =>
  api.call('warehouse_clerk', 'POST', `orders/${order.id}/inbound-batches/`, {
    batch_number: '按明细入库',
    doors: await firstLines(api, order, quantities),
  });

/** The first lines' received, reserved and shipped quantities of one part. */
export async function stockOf(api, order, type, page_size) {
  const path = `orders/${order.id}/doors/?page_size=${page_size}`;
  return (await api.call('admin', 'GET', path)).results.map(({ parts }) => {
    const part = parts.find(({ product_type_name }) => product_type_name === type);
    return [part.inbound_quantity, part.reserved_quantity, part.outbound_quantity];
  });
}

export const group = (scope, name) => scope.getByRole('group', { name, exact: true });

export const openBuilding = (scope, name) =>
  group(scope, name).getByRole('button', { expanded: false }).click();
