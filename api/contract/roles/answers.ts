import { z } from 'zod';
import { CAPABILITIES, personResponse } from '../common';

export const capabilityList = z.array(z.enum(CAPABILITIES));
export const roleBrief = z.object({ id: z.int(), name: z.string(), display_name: z.string() });

export const roleResponse = roleBrief.extend({
  version: z.int(),
  built_in: z.boolean(),
  capabilities: capabilityList,
  members: z.array(personResponse),
});
export type Role = z.infer<typeof roleResponse>;
