import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { EntityManager } from 'typeorm';
import type { CreateProductTypeInput, ProductType, UpdateProductTypeInput } from '../../contract';
import { ProductTypeRow } from '../order-core/entities';
import { Database } from '../platform/database/database';
import type { ReadRepository } from '../platform/database/repositories';
import { insertRow } from '../platform/database/rows';
import { madeUpName, requireFreeNames } from '../platform/names';
import { notFound, requireCurrent } from '../platform/refusal';
import { lockDirectory } from '../users/directory';

function found(type: ProductTypeRow | null): ProductTypeRow {
  if (!type) throw notFound('产品类型不存在');
  return type;
}

@Injectable()
export class ProductTypesService {
  constructor(
    @InjectRepository(ProductTypeRow) private readonly types: ReadRepository<ProductTypeRow>,
    private readonly database: Database,
  ) {}

  list(): Promise<ProductType[]> {
    return this.types.find({ order: { id: 'ASC' } });
  }

  async get(id: number): Promise<ProductType> {
    return found(await this.types.findOneBy({ id }));
  }

  create({ name = madeUpName('type'), ...details }: CreateProductTypeInput): Promise<ProductType> {
    return this.change({ name, ...details }, (transaction) =>
      insertRow(transaction, ProductTypeRow, { name, ...details }),
    );
  }

  update(id: number, { version, ...details }: UpdateProductTypeInput): Promise<ProductType> {
    return this.change({ id, ...details }, async (transaction) => {
      const before = found(await transaction.findOneBy(ProductTypeRow, { id }));
      requireCurrent('该产品类型', before.version, version);
      await transaction.update(ProductTypeRow, { id }, { ...details, version: before.version + 1 });
      return found(await transaction.findOneBy(ProductTypeRow, { id }));
    });
  }

  private change(
    wanted: Partial<ProductType>,
    work: (transaction: EntityManager) => Promise<ProductType>,
  ) {
    return this.database.write(async (transaction) => {
      await lockDirectory(transaction);
      requireFreeNames('产品类型', wanted, await transaction.find(ProductTypeRow));
      return work(transaction);
    });
  }
}
