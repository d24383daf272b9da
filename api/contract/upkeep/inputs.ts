import { z } from 'zod';

export const confirmTimeInput = z.object({
  /** The server's time as the admin saw it. If the clock has jumped since, it is not confirmed. */
  server_time: z.iso.datetime('请提供所确认的服务器时间'),
});
export type ConfirmTimeInput = z.output<typeof confirmTimeInput>;
