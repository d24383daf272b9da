import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { EntityManager } from 'typeorm';
import type { CreateProductTypeInput, ProductType, UpdateProductTypeInput } from '@contract';
import { ProductTypeRow } from '@api/order-core/entities';
import type { ReadRepository } from '@api/platform/database/repositories';
import { insertRow } from '@api/platform/database/rows';
import { madeUpName, requireFreeNames } from '@api/platform/names';
import { notFound, requireCurrent } from '@api/platform/refusal';
import type { Origin } from '@api/users/actor';
import { AdminWriter } from '@api/users/admin-writer';
import type { WriteKind } from '@api/users/write-kinds';

function found(type: ProductTypeRow | null): ProductTypeRow {
  if (!type) throw notFound('产品类型不存在');
  return type;
}

@Injectable()
export class ProductTypesService {
  constructor(
    @InjectRepository(ProductTypeRow) private readonly types: ReadRepository<ProductTypeRow>,
    private readonly writer: AdminWriter,
  ) {}

  list(): Promise<ProductType[]> {
    return this.types.find({ order: { id: 'ASC' } });
  }

  async get(id: number): Promise<ProductType> {
    return found(await this.types.findOneBy({ id }));
  }

  create(
    by: Origin,
    { name = madeUpName('type'), ...details }: CreateProductTypeInput,
  ): Promise<ProductType> {
    return this.write(by, 'createProductType', { name, ...details }, (transaction) =>
      insertRow(transaction, ProductTypeRow, { name, ...details }),
    );
  }

  update(
    by: Origin,
    id: number,
    { version, ...details }: UpdateProductTypeInput,
  ): Promise<ProductType> {
    return this.write(by, 'updateProductType', { id, ...details }, async (transaction) => {
      const before = found(await transaction.findOneBy(ProductTypeRow, { id }));
      requireCurrent('该产品类型', before.version, version);
      await transaction.update(ProductTypeRow, { id }, { ...details, version: before.version + 1 });
      return found(await transaction.findOneBy(ProductTypeRow, { id }));
    });
  }

  private write(
    by: Origin,
    kind: WriteKind,
    wanted: Partial<ProductType>,
    work: (transaction: EntityManager) => Promise<ProductType>,
  ) {
    return this.writer.write<ProductType>(by, {
      kind,
      apply: async (transaction) => {
        requireFreeNames('产品类型', wanted, await transaction.find(ProductTypeRow));
        return work(transaction);
      },
      again: async (transaction, id) => found(await transaction.findOneBy(ProductTypeRow, { id })),
    });
  }
}
