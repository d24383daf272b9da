import { paced } from '@api/backup/pace';
import { reindexInTurns } from '@api/order-core/search/search-index';
import { requireCurrentSchema } from '@api/platform/database/migrations';
import { withInitials } from '@api/platform/pinyin';
import { withExistingData } from './open-platform';

export const reindexCommand = () =>
  withExistingData(async ({ database }) => {
    await requireCurrentSchema(database);
    // This loads the pinyin dictionary, which would otherwise make the first turn a long one.
    await withInitials(['门']);
    // SQLite keeps no queue of writers, so the server gets the lock only while this rests.
    for await (const line of paced(reindexInTurns(database))) if (line) console.error(line);
    console.log('The search index is up to date.');
  });
