import { foldText, hasWords, sumBy } from '../common';
import { UNIT, availableToShip, leftToReceive } from '../order-core';
import type { StockLine } from '../order-core';

// The door schedule (门窗明细): an order's doors line by line, and the stock of each line's parts.

export const DOOR_FIELD_LABELS = {
  building: '楼栋',
  mark: '门编号',
  width: '宽',
  height: '高',
  rating: '耐火等级',
  hand: '开向',
  quantity: '樘数',
  product_type_names: '部件',
  remarks: '备注',
} as const;
export type DoorField = keyof typeof DOOR_FIELD_LABELS;

export interface DoorDescription {
  mark: string;
  building: string;
  rating: string;
  hand: string;
  remarks: string;
  /** The width and the height are in millimetres. */
  width: number | null;
  height: number | null;
}

/** A door line as staff enter it. A line with no `id` is new. */
export interface DoorLine extends DoorDescription {
  id?: number;
  quantity: number;
  product_type_names: string[];
  /**
   * In an amendment, true means that the new size, rating or hand needs new doors. Otherwise the
   * edit only mends a typo.
   */
  remake?: boolean;
  /** The parts that a remake does not scrap because they still fit, such as hardware. */
  spared_parts?: string[];
}

export type DoorPart = Omit<StockLine, 'quantity'> & { product_type_name: string };

/** A stored line with its stock. */
export interface StockedDoor extends DoorLine {
  id: number;
  /** This is empty while the order needs a recount. */
  parts: DoorPart[];
}

/**
 * A quantity of one part of one door line, such as 5 frames of FM甲1021. Batches and corrections
 * list these.
 */
export interface DoorPick {
  door_id: number;
  product_type_name: string;
  quantity: number;
}

type PartName = Omit<DoorPick, 'quantity'>;
export type TypeTotal = Omit<DoorPick, 'door_id'>;

export const partKey = ({ door_id, product_type_name }: PartName): string =>
  `${door_id} ${product_type_name}`;

export const descriptionOf = (door: DoorDescription): DoorDescription => {
  const { mark, building, rating, hand, remarks, width, height } = door;
  return { mark, building, rating, hand, remarks, width, height };
};

/** A stored line without its stock, as it would be entered. */
export const asEntered = (door: DoorLine): DoorLine => ({
  id: door.id,
  ...descriptionOf(door),
  quantity: door.quantity,
  product_type_names: door.product_type_names,
});

/** Reads `1000×2100`, or is empty. */
export const doorSize = ({ width, height }: Pick<DoorDescription, 'width' | 'height'>): string =>
  width || height ? `${width ?? '?'}×${height ?? '?'}` : '';

type Identity = Pick<DoorDescription, 'mark' | 'width' | 'height'>;

/** Every line has a mark, or else both a width and a height. */
export const isIdentified = ({ mark, width, height }: Identity): boolean =>
  Boolean(mark || (width && height));

/** A line with no mark goes by its size. */
export const markOrSize = (door: Identity): string => door.mark || doorSize(door);

/** Reads `1号楼 FM甲1021 左开`: enough to tell a line from its neighbours. */
export const doorName = (door: DoorDescription): string =>
  [door.building, markOrSize(door), door.hand].filter(Boolean).join(' ');

/** The size, unless `doorName` already gives it. */
export const sizeBesideName = (door: Identity): string => (door.mark ? doorSize(door) : '');

/** Whether every word of a search occurs in the line. `1000*2100` finds `1000×2100`. */
export function doorMatches(door: DoorDescription, search: string): boolean {
  const fold = (text: string) => foldText(text).replace(/(\d)[x*](?=\d)/g, '$1×');
  const fields = [door.building, door.mark, door.hand, doorSize(door), door.rating, door.remarks];
  return hasWords(fields.map(fold), fold(search));
}

export const countDoors = (lines: readonly { quantity: number }[]): number =>
  sumBy(lines, (line) => line.quantity);

/** Reads `40 行，600 樘`. */
export const describeSchedule = (lines: readonly { quantity: number }[]): string =>
  `${lines.length} 行，${countDoors(lines)} ${UNIT}`;

/** Adds the quantities up by product type, in the order in which the types first appear. */
export function totalsByType(rows: readonly TypeTotal[]): TypeTotal[] {
  const totals = new Map<string, number>();
  for (const { product_type_name: name, quantity } of rows) {
    totals.set(name, (totals.get(name) ?? 0) + quantity);
  }
  return [...totals].map(([product_type_name, quantity]) => ({ product_type_name, quantity }));
}

/**
 * Works out an order's items: each product type's quantity is the sum of the lines that name it.
 */
export const itemsFromDoors = (
  lines: readonly Pick<DoorLine, 'quantity' | 'product_type_names'>[],
): TypeTotal[] =>
  totalsByType(
    lines.flatMap(({ quantity, product_type_names }) =>
      product_type_names.map((product_type_name) => ({ product_type_name, quantity })),
    ),
  );

/** Whether two lists have the same quantities, in any order. Neither may name a type twice. */
export const sameTotals = (a: readonly TypeTotal[], b: readonly TypeTotal[]): boolean =>
  a.length === b.length &&
  a.every(({ product_type_name: name, quantity }) =>
    b.some((other) => other.product_type_name === name && other.quantity === quantity),
  );

export type PartStock = StockLine & PartName;

/**
 * Lists every part of every line, in the schedule's order and in the shape that the stock rules
 * take.
 */
export const partsOf = (doors: readonly StockedDoor[]): PartStock[] =>
  doors.flatMap(({ id, quantity, parts }) =>
    parts.map((part) => ({ ...part, door_id: id, quantity })),
  );

/** How many of a part each kind of movement may take under the stock rule. */
export const ROOM_FOR = {
  receipt: leftToReceive,
  shipment: availableToShip,
  reversal: availableToShip,
  scrap: availableToShip,
  return: (part: StockLine) => part.outbound_quantity,
} satisfies Record<string, (part: StockLine) => number>;
export type DoorMovement = keyof typeof ROOM_FOR;

/**
 * The most that a movement may take of each part. Parts of which it may take nothing are left out.
 */
export const roomIn = (doors: readonly StockedDoor[], movement: DoorMovement): DoorPick[] =>
  partsOf(doors)
    .map((part) => ({
      door_id: part.door_id,
      product_type_name: part.product_type_name,
      quantity: ROOM_FOR[movement](part),
    }))
    .filter((pick) => pick.quantity > 0);
