import { Body, Controller, Get, Put } from '@nestjs/common';
import { companyInput, companyResponse, networkResponse } from '@contract';
import type { CompanyInput } from '@contract';
import { Allow, SignedIn } from '@api/platform/http/access';
import { Accepts, Answers } from '@api/platform/http/route-schemas';
import { CurrentRequester } from '@api/users/requester';
import type { Requester } from '@api/users/requester';
import { CompanyService } from './company.service';
import { Listener } from './listener';

@Controller('api/company')
export class CompanyController {
  constructor(
    private readonly company: CompanyService,
    private readonly listener: Listener,
  ) {}

  @Get()
  @SignedIn()
  @Answers(companyResponse, "Read the company's details")
  get() {
    return this.company.get();
  }

  @Put()
  @Allow('system.manage')
  @Accepts(companyInput)
  @Answers(companyResponse, "Edit the company's details")
  update(@CurrentRequester() actor: Requester, @Body() input: CompanyInput) {
    return this.company.update(actor, input);
  }

  @Get('network')
  @Allow('system.manage')
  @Answers(networkResponse, 'Read the addresses on which the server listens')
  network() {
    return this.listener.network();
  }
}
