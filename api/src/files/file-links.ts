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

/** Orders' files and payments' slips each have their own ids, and their own route. */
type Shelf = 'files' | 'slips';

export const LINK_EXPIRED = '文件链接已失效，请刷新页面后重试';

/** Signed URLs, which work where a browser sends no header: in a frame, an image or a download. */
@Injectable()
export class FileLinks {
  constructor(
    private readonly keys: SigningKeys,
    private readonly clock: Clock,
  ) {}

  madeFor(person: Authority & { signInId: string }): LinkMaker {
    return (file, order) =>
      mayOpenFile(person, file, order) ? this.linkTo('files', file, person) : null;
  }

  /** The expiry falls on the hour, so that polling does not change a URL and reload its preview. */
  linkTo(shelf: Shelf, file: { id: number; name: string }, { signInId }: { signInId: string }) {
    const expiry = String((Math.floor(this.clock.now().getTime() / HOUR) + 2) * (HOUR / 1000));
    const sig = this.signature(shelf, file.id, signInId, expiry);
    const query = `sid=${signInId}&exp=${expiry}&sig=${sig}`;
    return `/api/${shelf}/${file.id}/${encodeURIComponent(file.name)}?${query}`;
  }

  isValid(shelf: Shelf, fileId: number, { sid, exp, sig }: FileLinkQuery): boolean {
    const given = Buffer.from(sig);
    const expected = Buffer.from(this.signature(shelf, fileId, sid, exp));
    return (
      given.length === expected.length &&
      timingSafeEqual(given, expected) &&
      Number(exp) * 1000 > this.clock.now().getTime()
    );
  }

  private signature(shelf: Shelf, fileId: number, signInId: string, expiry: string): string {
    return createHmac('sha256', this.keys.fileLinks)
      .update(`${shelf}\n${fileId}\n${signInId}\n${expiry}`)
      .digest('base64url');
  }
}
