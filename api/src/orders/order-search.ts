import { Injectable } from '@nestjs/common';
import { LIMITS, SEARCH_TYPE_LABELS, hasWords } from '@contract';
import type { OrderFilter, Person, SearchType, Suggestion } from '@contract';
import { Calendar } from '@api/platform/calendar';
import { Database } from '@api/platform/database/database';
import type { Sql } from '@api/platform/database/rows';
import type { Asker } from '@api/platform/database/scan-queue';
import { withInitials } from '@api/platform/pinyin';
import { everyCreator, everyone, passingAll, searchesCreators } from './order-lists.queries';
import type { Selection } from './order-lists.queries';
import { findUncounted } from './order-pages';
import { NEWEST_FIRST, rowsOfListed } from './order-sorts.queries';

/** Suggestions come from this many of the newest matches. */
const SUGGESTION_SAMPLE = 100;

/** Finds orders by filters and search text, and completes that text. */
@Injectable()
export class OrderSearch {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  /** An order must pass all the filters: a route's own, and the one that was sent. */
  async matching(filters: OrderFilter[], also?: Sql): Promise<Selection> {
    const creators = filters.some(searchesCreators) ? await everyone(this.database.read) : [];
    return passingAll(
      filters,
      { reader: this.database.read, calendar: this.calendar, creators },
      also,
    );
  }

  async suggest({ q, search_type = 'all' }: OrderFilter, asker: Asker): Promise<Suggestion[]> {
    if (!q) return [];
    const listed = await findUncounted(
      this.database.scan('search', asker),
      await this.matching([{ q, search_type }]),
      NEWEST_FIRST,
      { offset: 0, limit: SUGGESTION_SAMPLE },
    );
    const matches = await rowsOfListed(this.database.read, listed);
    const creators = await everyone(this.database.read);
    const candidates = matches.flatMap((order) => {
      const creator = creators.find(({ id }) => id === order.user_id);
      return [
        ['order_number', order.order_number],
        ['order_number', order.legacy_number],
        ['project_name', order.project_name],
        ['ordered_by', order.ordered_by],
        ['user', creator?.username ?? ''],
        ['user', creator?.full_name ?? ''],
      ] satisfies [SearchType, string][];
    });
    const completes = async (type: SearchType, value: string) =>
      hasWords(type === 'project_name' ? await withInitials([value]) : [value], q);
    const found = new Map<string, Suggestion>();
    for (const [type, value] of candidates) {
      if (found.size === LIMITS.suggestions) break;
      const isWanted = (search_type === 'all' || search_type === type) && !found.has(value);
      if (isWanted && (await completes(type, value)))
        found.set(value, { type, label: SEARCH_TYPE_LABELS[type], value });
    }
    return [...found.values()];
  }

  /**
   * Lists everyone who has created an order. Archived users are included, since their orders
   * remain.
   */
  creators(): Promise<Person[]> {
    return everyCreator(this.database.read);
  }
}
