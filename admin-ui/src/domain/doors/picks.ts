import type { z } from 'zod';
import {
  checkInput,
  doorName,
  ofType,
  onlyChoice,
  parseWholeNumber,
  partKey,
  sumBy,
  totalsByType,
  UNIT,
} from '@contract';
import type { Checked, DoorPick, TypeTotal } from '@contract';
import type { CountedLine } from './lines';
import type { Offer, Slot } from './offer';

/**
 * Holds what was typed for each slot, by its key. A slot that was filled from a typed total is also
 * marked as a guess.
 */
export type Picks = Record<string, string>;

const guessKey = (slot: Slot) => `guessed ${slot.key}`;

const without = (picks: Picks, keys: string[]): Picks => {
  const dropped = new Set(keys);
  return Object.fromEntries(Object.entries(picks).filter(([key]) => !dropped.has(key)));
};

/** Marks these slots as checked, because the user has confirmed or typed them. */
export const withChecked = (picks: Picks, slots: Slot[]) => without(picks, slots.map(guessKey));

/** Returns NaN if the text is not a whole number. */
export const readCount = (typed = '') => (typed.trim() ? parseWholeNumber(typed) : 0);

export const countIn = (picks: Picks, slots: Slot[]) =>
  sumBy(slots, (slot) => readCount(picks[slot.key]) || 0);

export const picksOf = (chosen: DoorPick[]): Picks =>
  Object.fromEntries(chosen.map((pick) => [partKey(pick), String(pick.quantity)]));

export const chosenIn = (picks: Picks, slots: Slot[]): DoorPick[] =>
  slots
    .map(({ key, door_id, product_type_name }) => ({
      door_id,
      product_type_name,
      quantity: readCount(picks[key]),
    }))
    .filter((pick) => pick.quantity > 0);

/**
 * Fills a form's slots with each type's total, in their order and as far as each has room. A return
 * or a reversal gives its batch's lines as `first`. What does not fit is left out.
 */
export function spreadOver(
  room: DoorPick[],
  totals: TypeTotal[],
  first: DoorPick[] = [],
): DoorPick[] {
  const left = new Map(totals.map((total) => [total.product_type_name, total.quantity]));
  const slots = new Map(room.map((pick) => [partKey(pick), { pick, taken: 0 }]));
  for (const wish of [...first, ...room]) {
    const slot = slots.get(partKey(wish));
    const wanted = left.get(wish.product_type_name);
    if (!slot || !wanted) continue;
    const share = Math.min(wanted, wish.quantity, slot.pick.quantity - slot.taken);
    slot.taken += share;
    left.set(wish.product_type_name, wanted - share);
  }
  return [...slots.values()]
    .filter(({ taken }) => taken > 0)
    .map(({ pick, taken }) => ({ ...pick, quantity: taken }));
}

/**
 * Picks all that an offer allows. It skips a type whose total could be spread over the lines in
 * several ways.
 */
export const everythingIn = ({ slots, types }: Offer): Picks =>
  picksOf(types.flatMap(({ name, room }) => onlyChoice(ofType(slots, name), room) ?? []));

/**
 * Spreads a typed total over slots of one type, in place of what they held. What does not fit, or
 * cannot be read, lands on the last of them: the form then refuses it, and never sends less.
 * A total that could lie on other lines is marked as a guess, which is refused until it is checked.
 */
export function withTotal(picks: Picks, slots: Slot[], typed: string, first: DoorPick[]): Picks {
  const last = slots.at(-1);
  if (!last) return picks;
  const kept = without(
    withChecked(picks, slots),
    slots.map(({ key }) => key),
  );
  const total = readCount(typed);
  if (Number.isNaN(total)) return { ...kept, [last.key]: typed };

  const wanted = [{ product_type_name: last.product_type_name, quantity: total }];
  const spread = picksOf(spreadOver(slots, wanted, first));
  const excess = total - countIn(spread, slots);
  if (excess > 0) spread[last.key] = String(readCount(spread[last.key]) + excess);
  const isGuess = excess === 0 && !onlyChoice(slots, total);
  const guessed = isGuess ? slots.filter(({ key }) => key in spread) : [];
  return {
    ...kept,
    ...spread,
    ...Object.fromEntries(guessed.map((slot) => [guessKey(slot), 'yes'])),
  };
}

const LINES_NAMED = 3;

/** Names the lines that a typed total was put on, and that nobody has checked. */
export function describeGuess(picks: Picks, slots: Slot[], { lines }: Offer): string | undefined {
  const chosen = chosenIn(
    picks,
    slots.filter((slot) => guessKey(slot) in picks),
  );
  if (chosen.length === 0) return undefined;
  const named = chosen.slice(0, LINES_NAMED).flatMap(({ door_id, quantity }) => {
    const line = lines.find(({ door }) => door.id === door_id);
    return line ? `${doorName(line.door)} ${quantity} ${UNIT}` : [];
  });
  return named.join('、') + (chosen.length > LINES_NAMED ? ` 等 ${chosen.length} 行` : '');
}

export const fitsSlot = (picks: Picks, slot: Slot) => readCount(picks[slot.key]) <= slot.quantity;

function problemIn(picks: Picks, offer: Offer): string | undefined {
  const { verb } = offer;
  for (const { name, label, room } of offer.types) {
    const slots = ofType(offer.slots, name);
    if (countIn(picks, slots) > room) return `${label}：${offer.tooMany(room)}`;
    const wrong = slots.find((slot) => !fitsSlot(picks, slot));
    if (!wrong) continue;
    const door = offer.lines.find((line) => line.door.id === wrong.door_id)?.door;
    const part = door ? `${doorName(door)} ${label}` : label;
    return Number.isNaN(readCount(picks[wrong.key]))
      ? `${part}：${verb}数量必须是大于0的整数`
      : `${part}：${offer.hint} ${wrong.quantity} ${UNIT}`;
  }
  if (describeGuess(picks, offer.slots, offer)) return '请核对总数填到的各行，再点“与实物相符”';
  return countIn(picks, offer.slots) === 0 ? `请填写${verb}数量` : undefined;
}

/** Checks a form whose input `doors` holds picks. They are sent by line, or else by type. */
export function checkPicked<Schema extends z.ZodType>(
  schema: Schema,
  { doors: picks, ...fields }: { doors: Picks } & Record<string, unknown>,
  offer: Offer,
): Checked<z.output<Schema>> {
  const doors = chosenIn(picks, offer.slots);
  const moved = offer.lines.length > 0 ? { doors } : { batch_items: totalsByType(doors) };
  const checked = checkInput(schema, { ...fields, ...moved });
  const problem = problemIn(picks, offer);
  if (!problem) return checked;
  const others = Object.entries(checked.errors ?? {}).filter(([field]) => field in fields);
  return { errors: { doors: problem, ...Object.fromEntries(others) } };
}

/** The lines that have something picked, for a document. */
export const chosenLines = (picks: Picks, { lines }: Offer): CountedLine[] =>
  lines
    .map(({ door, slots }) => ({
      door,
      counts: new Map(
        chosenIn(picks, slots).map((pick) => [pick.product_type_name, pick.quantity]),
      ),
    }))
    .filter(({ counts }) => counts.size > 0);
