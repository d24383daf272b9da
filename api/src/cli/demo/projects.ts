import type { OrderType } from '@contract';

const ESTATES = [
  '滨江花园',
  '翠湖天地',
  '金桂苑',
  '云山小学',
  '城东医院',
  '锦绣商务中心',
  '临港物流园',
  '枫林雅居',
  '望海大厦',
  '青禾产业园',
  '南站地下商街',
];
const PARTS = ['1号楼', '3号楼', '二期', '地下车库', '东区', '综合楼', '5号楼'];

const MIXES: Record<string, number>[] = [
  { door_frame: 48, door_leaf: 48 },
  { frame_and_leaf: 36 },
  { door_frame: 120, door_leaf: 120, hardware: 120 },
  { frame_and_leaf: 18, hardware: 18 },
  { door_frame: 64, door_leaf: 72 },
];

export const cycle = <T>(choices: readonly T[], index: number) =>
  choices[index % choices.length] as T;

/** An invented building site. The same index always gives the same one. */
export function project(index: number) {
  const order_type: OrderType = index % 3 === 2 ? 'engineering' : 'customer';
  return {
    project_name: cycle(ESTATES, index) + cycle(PARTS, index),
    ordered_by: cycle(['王丽', '孙浩', '周敏', '王丽'], index),
    order_type,
    customer: cycle(['宏远建设有限公司', '华庭置业有限公司', '安泰消防工程有限公司'], index),
    delivery_address: `建设路 ${18 + (index % 40) * 7} 号${cycle(ESTATES, index)}工地`,
    contact: cycle(['李工', '张经理', '何工', '马师傅'], index),
    order_items: Object.entries(cycle(MIXES, index)).map(([product_type_name, quantity]) => ({
      product_type_name,
      quantity: quantity + 2 * (index % 7),
    })),
  };
}
