import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Clock, HOUR } from '../platform/clock';
import { SigningKeys } from '../platform/signing-keys';

export const fileLinkQuery = z.object({
  sid: z.string().default(''),
  exp: z.string().default(''),
  sig: z.string().default(''),
  download: z.string().optional(),
});
export type FileLinkQuery = z.output<typeof fileLinkQuery>;

export type LinkMaker = (file: { id: number; name: string }) => string;

/** Signed URLs, which work where a browser sends no header: in a frame, an image or a download. */
@Injectable()
export class FileLinks {
  constructor(
    private readonly keys: SigningKeys,
    private readonly clock: Clock,
  ) {}

  /** The expiry falls on the hour, so that polling does not change a URL and reload its preview. */
  madeFor({ signInId }: { signInId: string }): LinkMaker {
    const expiry = String((Math.floor(this.clock.now().getTime() / HOUR) + 2) * (HOUR / 1000));
    return ({ id, name }) =>
      `/api/files/${id}/${encodeURIComponent(name)}` +
      `?sid=${signInId}&exp=${expiry}&sig=${this.signature(id, signInId, expiry)}`;
  }

  isValid(fileId: number, { sid, exp, sig }: FileLinkQuery): boolean {
    const given = Buffer.from(sig);
    const expected = Buffer.from(this.signature(fileId, sid, exp));
    return (
      given.length === expected.length &&
      timingSafeEqual(given, expected) &&
      Number(exp) * 1000 > this.clock.now().getTime()
    );
  }

  private signature(fileId: number, signInId: string, expiry: string): string {
    return createHmac('sha256', this.keys.fileLinks)
      .update(`${fileId}\n${signInId}\n${expiry}`)
      .digest('base64url');
  }
}
