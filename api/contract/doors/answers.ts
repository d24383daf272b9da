import { z } from 'zod';

const description = {
  mark: z.string(),
  building: z.string(),
  rating: z.string(),
  hand: z.string(),
  remarks: z.string(),
  width: z.int().nullable(),
  height: z.int().nullable(),
};

const lineWith = <Figure extends z.ZodType>(figure: Figure) =>
  z.object({
    id: z.int(),
    ...description,
    quantity: z.int(),
    product_type_names: z.array(z.string()),
    parts: z.array(
      z.object({
        product_type_name: z.string(),
        inbound_quantity: figure,
        outbound_quantity: figure,
        reserved_quantity: figure,
      }),
    ),
  });

/** The figures of its parts are null while the order needs a recount. */
export const doorResponse = lineWith(z.int().nullable());
export type ListedDoor = z.infer<typeof doorResponse>;

/** A line as the rules take it, which has no `parts` while their figures are unknown. */
export const stockedDoorResponse = lineWith(z.int());
export type Door = z.infer<typeof stockedDoorResponse>;

/** One part of one line in a batch, described as it was when it was received or approved. */
export const batchDoorResponse = z.object({
  door_id: z.int(),
  product_type_name: z.string(),
  quantity: z.int(),
  /** Less what this batch's reversals or returns took from the line. */
  remaining_quantity: z.int(),
  /** Given while a batch awaits approval, if its line was corrected after its 出库单 was attached. */
  corrected: z.literal(true).optional(),
  ...description,
});
export type BatchDoor = z.infer<typeof batchDoorResponse>;
