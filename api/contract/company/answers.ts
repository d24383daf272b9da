import { z } from 'zod';

export const companyResponse = z.object({
  id: z.int(),
  version: z.int(),
  name: z.string(),
  address: z.string(),
  phone: z.string(),
  bank_details: z.string(),
  /** Where QR codes and robots' links lead. While it is null, they use the address in use. */
  public_url: z.string().nullable(),
  /** The fields whose values come from the server's settings, and win over what is stored. */
  fixed: z.array(z.enum(['name', 'public_url'])),
});
export type Company = z.infer<typeof companyResponse>;

export const networkResponse = z.object({
  /** The server listens only on its own machine. */
  is_local_only: z.boolean(),
  port: z.int(),
  /** The network addresses on which it listens. */
  addresses: z.array(z.object({ url: z.string(), adapter: z.string() })),
});
export type Network = z.infer<typeof networkResponse>;
