import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { compareSchedules, remakeScrap, totalsByType } from '@contract';
import type { ChangeRequest, Door } from '@contract';
import { FileLinks } from '@api/files/file-links';
import { ChangeRequestRow } from '@api/order-core/entities';
import type { Difference } from '@api/order-core/entities';
import { loadOrder, loadPeople } from '@api/order-core/read/load-orders';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { loadSchedule } from '@api/order-core/read/schedule';
import { Database } from '@api/platform/database/database';
import type { ReadRepository } from '@api/platform/database/repositories';
import type { PagedRows, Window } from '@api/platform/paged-lists';
import { Refusal, notFound } from '@api/platform/refusal';
import type { Actor } from '@api/users/actor';
import { loadDifferences, loadFirstDifferences } from './differences.queries';
import { remakeQuestions, withAnswers } from './late-stock';
import { changesOf, doorsOf, fileChangesOf, filesOf } from './present-request';
import { amendmentFrom } from './replay';

const NO_OUTLOOK = { remake_questions: [], scraps: [], obstacle: null };

/** What approving an open request would ask and scrap now, or why it would be refused. */
function outlookOf(record: OrderRecord, stored: Door[], differences: Difference[]) {
  const remake_questions = remakeQuestions(differences, stored);
  const asked = new Set(remake_questions.map(({ before }) => before.id));
  const supposing = (remake: boolean) => {
    try {
      const answers = [...asked].map((door_id) => ({ door_id, remake }));
      const answered = withAnswers(differences, remake_questions, answers);
      const { doors = stored } = amendmentFrom(record, stored, answered);
      const { changed } = compareSchedules(stored, doors);
      const certain = changed.filter(({ before }) => !asked.has(before.id));
      return { remake_questions, scraps: totalsByType(remakeScrap(certain)), obstacle: null };
    } catch (error) {
      if (error instanceof Refusal) return { ...NO_OUTLOOK, obstacle: error.message };
      throw error;
    }
  };
  // A remake may order fewer doors than were received, but mending a typo may not.
  const asTypos = supposing(false);
  return asTypos.obstacle && asked.size > 0 ? supposing(true) : asTypos;
}

@Injectable()
export class ChangeRequestReads {
  constructor(
    @InjectRepository(ChangeRequestRow) private readonly requests: ReadRepository<ChangeRequestRow>,
    private readonly database: Database,
    private readonly links: FileLinks,
  ) {}

  async row(id: number): Promise<ChangeRequestRow> {
    const row = await this.requests.findOneBy({ id });
    if (!row) throw notFound('变更申请不存在');
    return row;
  }

  async get(actor: Actor, id: number): Promise<ChangeRequest> {
    const row = await this.row(id);
    return this.present(actor, await loadOrder(this.database.read, row.order_id), row);
  }

  /** Reads a request and its order from one state of the data, for the answer to a command. */
  withOrder(actor: Actor, id: number) {
    return this.database.consistently(async () => {
      const row = await this.row(id);
      const record = await loadOrder(this.database.read, row.order_id, { evenIfDeleted: true });
      return { record, change_request: await this.present(actor, record, row) };
    });
  }

  /** Lists an order's change requests, the newest first. Only the one that is open comes whole. */
  async list(actor: Actor, order_id: number, window: Window): Promise<PagedRows<ChangeRequest>> {
    const [rows, total] = await this.requests.findAndCount({
      where: { order_id },
      order: { id: 'DESC' },
      skip: window.offset,
      take: window.limit,
    });
    const record = await loadOrder(this.database.read, order_id);
    const present = (row: ChangeRequestRow) =>
      this.present(actor, record, row, { whole: row.approval_status === 'pending' });
    return { rows: await Promise.all(rows.map(present)), total };
  }

  private async present(
    actor: Actor,
    record: OrderRecord,
    row: ChangeRequestRow,
    { whole } = { whole: true },
  ): Promise<ChangeRequest> {
    const { read } = this.database;
    const isOpen = row.approval_status === 'pending';
    const stored = isOpen && record.hasSchedule ? await loadSchedule(read, record) : [];
    const { differences, counts } = whole
      ? { differences: await loadDifferences(read, row.id), counts: undefined }
      : await loadFirstDifferences(read, row.id);
    const doors = doorsOf(differences, counts);
    const people = await loadPeople(read, [row.user_id, row.closed_by]);
    const person = (id: number) => people.get(id) ?? record.person(id);
    const linkTo = this.links.madeFor(actor);
    return {
      id: row.id,
      order_id: row.order_id,
      approval_status: row.approval_status,
      reason: row.reason,
      user: person(row.user_id),
      created_at: row.created_at.toISOString(),
      approval_notes: row.approval_notes,
      closed_by: row.closed_by === null ? null : person(row.closed_by),
      closed_at: row.closed_at?.toISOString() ?? null,
      changes: [...changesOf(record, differences, doors), ...fileChangesOf(record, differences)],
      doors,
      files: filesOf(record, differences).flatMap(({ field, file }) => {
        const url = linkTo(file, record.files);
        return url ? { field, name: file.name, url } : [];
      }),
      ...(isOpen ? outlookOf(record, stored, differences) : NO_OUTLOOK),
    };
  }
}
