import { z } from 'zod';

export const confirmTimeInput = z.object({
  /** The server's time as the admin saw it, so that a clock that has jumped since is not confirmed. */
  server_time: z.iso.datetime('请提供所确认的服务器时间'),
});
export type ConfirmTimeInput = z.output<typeof confirmTimeInput>;
