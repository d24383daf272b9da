import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Network } from '@contract';
import { isLoopback, lanAddresses } from '@api/platform/http/lan-addresses';

/** Tells where this process listens. */
@Injectable()
export class Listener {
  constructor(private readonly host: HttpAdapterHost) {}

  network(): Network {
    const bound = (this.host.httpAdapter.getHttpServer() as Server).address() as AddressInfo;
    return {
      is_local_only: isLoopback(bound.address),
      port: bound.port,
      addresses: lanAddresses(bound),
    };
  }
}
