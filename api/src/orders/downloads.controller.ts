import { Controller, Get, Res } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { Response } from 'express';
import { mayOpenFile, whyWithheld } from '@contract';
import { FaultyFiles } from '@api/files/faulty-files';
import { FileLinks, LINK_EXPIRED, fileLinkQuery } from '@api/files/file-links';
import type { FileLinkQuery } from '@api/files/file-links';
import { sendFile } from '@api/files/send-file';
import { AttachmentRow, OrderRow } from '@api/order-core/entities';
import { orderNotFound } from '@api/order-core/read/order-record';
import type { ReadRepository } from '@api/platform/database/repositories';
import { Public } from '@api/platform/http/access';
import { HoldsNoConnection } from '@api/platform/http/consistent-answers';
import { Answers, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { forbidden } from '@api/platform/refusal';
import { SignIns } from '@api/users/sign-ins';

@Controller('api/files')
export class DownloadsController {
  constructor(
    @InjectRepository(AttachmentRow) private readonly files: ReadRepository<AttachmentRow>,

    @InjectRepository(OrderRow) private readonly orders: ReadRepository<OrderRow>,

    private readonly links: FileLinks,
    private readonly signIns: SignIns,
    private readonly faultyFiles: FaultyFiles,
  ) {}

  /** The name in the path is for people and PDF viewers; the id picks the file. */
  @Get(':id/:name')
  @Public()
  @HoldsNoConnection()
  @Answers(undefined, 'Download a file by its signed URL')
  async download(
    @IdParam() id: number,
    @ParsedQuery(fileLinkQuery) link: FileLinkQuery,
    @Res() response: Response,
  ) {
    const actor = this.links.isValid('files', id, link) && (await this.signIns.actorOf(link.sid));
    if (!actor) throw forbidden(LINK_EXPIRED);
    const file = await this.files.findOneBy({ id });
    const order = file && (await this.orders.findOneBy({ id: file.order_id, deleted: false }));
    if (!order) throw orderNotFound();
    // The link may be older than the amount, or than a change of roles.
    const versions = await this.files.findBy({ order_id: order.id, checksum: file.checksum });
    if (!mayOpenFile(actor, file, { has_amount: order.has_amount, versions })) {
      throw forbidden(whyWithheld(file.field));
    }
    await sendFile(response, this.faultyFiles, { ...file, download: Boolean(link.download) });
  }
}
