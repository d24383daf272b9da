import { buildIndex } from '@api/order-core/search/search-index';
import { requireCurrentSchema } from '@api/platform/database/migrations';
import { withExistingData } from './open-platform';

export const reindexCommand = () =>
  withExistingData(async ({ database }) => {
    await requireCurrentSchema(database);
    await buildIndex(database, console.error, { afresh: true });
    console.log('The search index is up to date.');
  });
