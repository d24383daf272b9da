import { Injectable } from '@nestjs/common';
import type { PipeTransform } from '@nestjs/common';
import { Database } from '@api/platform/database/database';
import { currentCustomerId } from './current-customer.queries';

/** A report that is asked for a merged customer answers for the remaining one. */
@Injectable()
export class CurrentCustomerPipe implements PipeTransform {
  constructor(private readonly database: Database) {}

  async transform<Query extends { customer_id?: number }>(query: Query): Promise<Query> {
    if (query.customer_id === undefined) return query;
    return {
      ...query,
      customer_id: await currentCustomerId(this.database.read, query.customer_id),
    };
  }
}
