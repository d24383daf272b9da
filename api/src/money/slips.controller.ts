import { Controller, Get, Res } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { Response } from 'express';
import { can } from '@contract';
import { FaultyFiles } from '@api/files/faulty-files';
import { FileLinks, LINK_EXPIRED, fileLinkQuery } from '@api/files/file-links';
import type { FileLinkQuery } from '@api/files/file-links';
import { sendFile } from '@api/files/send-file';
import { SlipRow } from '@api/order-core/entities';
import type { ReadRepository } from '@api/platform/database/repositories';
import { Public } from '@api/platform/http/access';
import { HoldsNoConnection } from '@api/platform/http/consistent-answers';
import { Answers, IdParam, ParsedQuery } from '@api/platform/http/route-schemas';
import { forbidden } from '@api/platform/refusal';
import { SignIns } from '@api/users/sign-ins';
import { paymentNotFound } from './payment-details';

@Controller('api/slips')
export class SlipsController {
  constructor(
    @InjectRepository(SlipRow) private readonly slips: ReadRepository<SlipRow>,
    private readonly links: FileLinks,
    private readonly signIns: SignIns,
    private readonly faultyFiles: FaultyFiles,
  ) {}

  @Get(':id/:name')
  @Public()
  @HoldsNoConnection()
  @Answers(undefined, "Download a payment's slip by its signed URL")
  async download(
    @IdParam() id: number,
    @ParsedQuery(fileLinkQuery) link: FileLinkQuery,
    @Res() response: Response,
  ) {
    const actor = this.links.isValid('slips', id, link) && (await this.signIns.actorOf(link.sid));
    if (!actor) throw forbidden(LINK_EXPIRED);
    // The link may be older than a change of roles.
    if (!can(actor, 'money.view')) throw forbidden();
    const slip = await this.slips.findOneBy({ id });
    if (!slip) throw paymentNotFound();
    await sendFile(response, this.faultyFiles, { ...slip, download: Boolean(link.download) });
  }
}
