import { z } from 'zod';
import { instant, messageResponse, personResponse } from '../common';
import { capabilityList, roleBrief } from '../roles';

export const userResponse = personResponse.extend({
  version: z.int(),
  email: z.string(),
  phone: z.string(),
  department: z.string(),
  is_active: z.boolean(),
  must_change_password: z.boolean(),
  created_at: instant,
  roles: z.array(roleBrief),
  role_ids: z.array(z.int()),
  role_names: z.array(z.string()),
  role_display_names: z.array(z.string()),
  /**
   * The first of `role_names`, for programs that expect a single role. `admin` always comes first.
   */
  role: z.string(),
  capabilities: capabilityList,
});
export type User = z.infer<typeof userResponse>;

/** What all staff may know of an active user. */
export const colleagueResponse = userResponse.pick({
  id: true,
  username: true,
  full_name: true,
  role_display_names: true,
  capabilities: true,
});
export type Colleague = z.infer<typeof colleagueResponse>;

export const currentUserResponse = userResponse.extend({
  /** The time zone, and the company's `name` and `public_url`. */
  site: z.object({
    timezone: z.string(),
    company_name: z.string(),
    public_url: z.string().nullable(),
  }),
});
export type CurrentUser = z.infer<typeof currentUserResponse>;

export const accessResponse = z.object({ access: z.string() });

export const loginResponse = accessResponse.extend({
  refresh: z.string(),
  user: currentUserResponse,
});
export type LoginResult = z.infer<typeof loginResponse>;

export const passwordResetResponse = userResponse.extend({
  ...messageResponse.shape,
  new_password: z.string(),
});
export type PasswordResetResult = z.infer<typeof passwordResetResponse>;

/** The people who can be given new slips: active, no admins, and never signed in. */
export const newcomersResponse = z.object({ users: z.array(personResponse) });
export type Newcomers = z.infer<typeof newcomersResponse>;

export const slipsResponse = z.object({
  /** The passwords are in this answer alone. */
  users: z.array(personResponse.extend({ password: z.string() })),
  /** Those who were asked for, but keep their passwords, since they are no newcomers. */
  skipped: z.array(personResponse),
});
export type SlipsResult = z.infer<typeof slipsResponse>;
