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

export const doorResponse = z.object({
  id: z.int(),
  ...description,
  quantity: z.int(),
  product_type_names: z.array(z.string()),
  parts: z.array(
    z.object({
      product_type_name: z.string(),
      inbound_quantity: z.int(),
      outbound_quantity: z.int(),
      reserved_quantity: z.int(),
    }),
  ),
});
export type Door = z.infer<typeof doorResponse>;

/** One part of one line in a batch, described as it was when the batch was made. */
export const batchDoorResponse = z.object({
  door_id: z.int(),
  product_type_name: z.string(),
  quantity: z.int(),
  /** Less what this batch's reversals or returns took from the line. */
  remaining_quantity: z.int(),
  ...description,
});
export type BatchDoor = z.infer<typeof batchDoorResponse>;
