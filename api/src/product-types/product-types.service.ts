import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { CreateProductTypeInput, ProductType, UpdateProductTypeInput } from '../../contract';
import { ProductTypeRow } from '../order-core/entities';
import { Database } from '../platform/database/database';
import { insertRow } from '../platform/database/rows';
import { madeUpName, requireFreeNames } from '../platform/names';
import { notFound } from '../platform/refusal';
import { lockDirectory } from '../users/directory';

@Injectable()
export class ProductTypesService {
  constructor(private readonly database: Database) {}

  list(manager = this.database.read): Promise<ProductType[]> {
    return manager.find(ProductTypeRow, { order: { id: 'ASC' } });
  }

  async get(id: number, manager = this.database.read): Promise<ProductType> {
    const type = await manager.findOneBy(ProductTypeRow, { id });
    if (!type) throw notFound('产品类型不存在');
    return type;
  }

  create({ name = madeUpName('type'), ...details }: CreateProductTypeInput): Promise<ProductType> {
    return this.change({ name, ...details }, (transaction) =>
      insertRow(transaction, ProductTypeRow, { name, ...details }),
    );
  }

  update(id: number, details: UpdateProductTypeInput): Promise<ProductType> {
    return this.change({ id, ...details }, async (transaction) => {
      await transaction.update(ProductTypeRow, { id }, { id, ...details });
      return this.get(id, transaction);
    });
  }

  private change(
    wanted: Partial<ProductType>,
    work: (transaction: EntityManager) => Promise<ProductType>,
  ) {
    return this.database.write(async (transaction) => {
      await lockDirectory(transaction);
      requireFreeNames('产品类型', wanted, await this.list(transaction));
      return work(transaction);
    });
  }
}
