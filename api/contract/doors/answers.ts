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

/** A line of the door schedule. Its parts' quantities are null while the order needs a recount. */
export const doorResponse = lineWith(z.int().nullable());
export type ListedDoor = z.infer<typeof doorResponse>;

/** A line in the form that the rules use. Its `parts` is empty while the order needs a recount. */
export const stockedDoorResponse = lineWith(z.int());
export type Door = z.infer<typeof stockedDoorResponse>;

/**
 * A batch's quantity of one part of a door line. The line is described as it stood when the batch
 * was received or approved.
 */
export const batchDoorResponse = z.object({
  door_id: z.int(),
  product_type_name: z.string(),
  quantity: z.int(),
  /** `quantity`, less what this batch's reversals or returns took from the line. */
  remaining_quantity: z.int(),
  /**
   * This is true while the batch awaits approval, if the line was corrected after the 出库单 was
   * attached.
   */
  corrected: z.literal(true).optional(),
  ...description,
});
export type BatchDoor = z.infer<typeof batchDoorResponse>;
