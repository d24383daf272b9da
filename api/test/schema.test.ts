import { useFactory } from './support/factory';

const factory = useFactory();

test('entities and migrations describe the same schema', async () => {
  const { upQueries } = await factory.platform.database.source.driver.createSchemaBuilder().log();
  expect(upQueries.map(({ query }) => query)).toEqual([]);
});
