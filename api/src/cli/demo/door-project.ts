import { roomIn } from '@contract';
import type { Door, DoorLine, DoorMovement, DoorPick } from '@contract';

/** How many lines each building has. */
const BUILDINGS = { '1号楼': 10, '2号楼': 15, '3号楼': 15 };
const QUANTITIES = [12, 18, 9, 21, 15];
const RATINGS = ['甲', '乙', '丙'];

const lines: DoorLine[] = Object.entries(BUILDINGS)
  .flatMap(([building, count]) => Array<string>(count).fill(building))
  .map((building, index) => {
    const [width, height] = [8 + (index % 8), 20 + Math.floor(index / 8)];
    const rating = RATINGS[index % RATINGS.length] ?? '';
    return {
      building,
      mark: `FM${rating}${String(width).padStart(2, '0')}${height}`,
      width: width * 100,
      height: height * 100,
      rating: `${rating}级`,
      hand: width >= 12 ? '双开' : index % 2 ? '右开' : '左开',
      remarks: index % 9 === 4 ? '带视窗' : '',
      quantity: QUANTITIES[index % QUANTITIES.length] ?? 0,
      product_type_names: ['door_frame', 'door_leaf', 'hardware'],
    };
  });

/** An invented project of 600 doors, in three buildings and forty sizes. */
export const DOOR_PROJECT = { project_name: '枫林雅居一期', doors: lines };

/** Some of a schedule: all of these buildings' doors, or one part of them. */
export interface Portion {
  buildings: (keyof typeof BUILDINGS)[];
  part?: string;
}

export const picksOf = (
  schedule: Door[],
  movement: DoorMovement,
  { buildings, part }: Portion,
): DoorPick[] =>
  roomIn(
    schedule.filter((door) => buildings.some((building) => building === door.building)),
    movement,
  ).filter((pick) => !part || pick.product_type_name === part);
