import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { mayOpenFile } from '@contract';
import type { Authority, FileVersion, OrderFiles } from '@contract';
import { Clock, HOUR } from '@api/platform/clock';
import { SigningKeys } from '@api/platform/signing-keys';

export const fileLinkQuery = z.object({
  sid: z.string().default(''),
  exp: z.string().default(''),
  sig: z.string().default(''),
  download: z.string().optional(),
});
export type FileLinkQuery = z.output<typeof fileLinkQuery>;

/** Gives null for a file that this person may not open. */
export type LinkMaker = (
  file: FileVersion & { id: number; name: string },
  order: OrderFiles,
) => string | null;

/** Signed URLs, which work where a browser sends no header: in a frame, an image or a download. */
@Injectable()
export class FileLinks {
  constructor(
    private readonly keys: SigningKeys,
    private readonly clock: Clock,
  ) {}

  /** The expiry falls on the hour, so that polling does not change a URL and reload its preview. */
  madeFor(person: Authority & { signInId: string }): LinkMaker {
    const { signInId } = person;
    const expiry = String((Math.floor(this.clock.now().getTime() / HOUR) + 2) * (HOUR / 1000));
    return (file, order) => {
      if (!mayOpenFile(person, file, order)) return null;
      const query = `sid=${signInId}&exp=${expiry}&sig=${this.signature(file.id, signInId, expiry)}`;
      return `/api/files/${file.id}/${encodeURIComponent(file.name)}?${query}`;
    };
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
