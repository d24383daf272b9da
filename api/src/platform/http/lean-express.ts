import { IncomingMessage, ServerResponse, createServer } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express, Request, Response } from 'express';

/**
 * Express swaps the prototype of every request and response, after which V8 optimizes no code that
 * touches them, Node's own included. Here they are born with Express's prototypes, so the swap
 * changes nothing.
 */
export class LeanExpress extends ExpressAdapter {
  override initHttpServer(): void {
    const express = this.getInstance<Express>();
    class ExpressRequest extends IncomingMessage {}
    class ExpressResponse extends ServerResponse<ExpressRequest> {}
    express.request = Object.setPrototypeOf(ExpressRequest.prototype, express.request) as Request;
    express.response = Object.setPrototypeOf(
      ExpressResponse.prototype,
      express.response,
    ) as Response;
    this.setHttpServer(
      createServer({ IncomingMessage: ExpressRequest, ServerResponse: ExpressResponse }, express),
    );
  }
}
