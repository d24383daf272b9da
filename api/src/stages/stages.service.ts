import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { EntityManager } from 'typeorm';
import { LAST_STAGE_POSITION, foldText } from '@contract';
import type { CreateStageInput, Stage, UpdateStageInput } from '@contract';
import { StageRow } from '@api/order-core/entities';
import type { ReadRepository } from '@api/platform/database/repositories';
import { insertRow } from '@api/platform/database/rows';
import { badField, notFound, requireCurrent } from '@api/platform/refusal';
import type { Origin } from '@api/users/actor';
import { AdminWriter } from '@api/users/admin-writer';
import { lockStage, renameOnOrders } from './stages.queries';

/** A new stage stands this far behind the last, so that another can be put between them. */
const POSITION_GAP = 10;

function found(stage: Stage | null | undefined): Stage {
  if (!stage) throw notFound('工序不存在');
  return stage;
}

const stored = async (transaction: EntityManager, id: number) =>
  found(await transaction.findOneBy(StageRow, { id }));

function requireFreeName(name: string, others: Stage[]): void {
  if (others.some((other) => foldText(other.name) === foldText(name)))
    throw badField('name', '该工序名称已存在', 'name_taken');
}

@Injectable()
export class StagesService {
  constructor(
    @InjectRepository(StageRow) private readonly stages: ReadRepository<StageRow>,
    private readonly writer: AdminWriter,
  ) {}

  list(): Promise<Stage[]> {
    return this.stages.find({ order: { position: 'ASC', id: 'ASC' } });
  }

  async get(id: number): Promise<Stage> {
    return found(await this.stages.findOneBy({ id }));
  }

  create(by: Origin, input: CreateStageInput): Promise<Stage> {
    return this.writer.write(by, {
      kind: 'createStage',
      apply: async (transaction) => {
        const others = await transaction.find(StageRow);
        requireFreeName(input.name, others);
        const last = Math.max(0, ...others.map((other) => other.position));
        const position = input.position ?? Math.min(last + POSITION_GAP, LAST_STAGE_POSITION);
        return insertRow(transaction, StageRow, { ...input, position });
      },
      again: stored,
    });
  }

  update(by: Origin, id: number, { version, ...details }: UpdateStageInput): Promise<Stage> {
    return this.writer.write(by, {
      kind: 'updateStage',
      apply: async (transaction) => {
        const before = found(await lockStage(transaction, id));
        requireCurrent('该工序', before.version, version);
        const { name = before.name } = details;
        if (name !== before.name) {
          const others = (await transaction.find(StageRow)).filter((other) => other.id !== id);
          requireFreeName(name, others);
          await renameOnOrders(transaction, { id, name });
        }
        await transaction.update(StageRow, { id }, { ...details, version: before.version + 1 });
        return stored(transaction, id);
      },
      again: stored,
    });
  }
}
