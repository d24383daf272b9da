import type { DynamicModule } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import type { ObjectLiteral, Repository } from 'typeorm';
import type { Database } from './database';

/**
 * The type to give an `@InjectRepository`. It cannot write, since all writes go through
 * `Database.write`.
 */
export type ReadRepository<Row extends ObjectLiteral> = Pick<
  Repository<Row>,
  Extract<keyof Repository<Row>, `${'find' | 'count' | 'exists'}${string}`>
>;

/**
 * Hands the reading data source to Nest, which makes every repository from it and closes it with the
 * application. It is already open, because the schema is checked or migrated before the application
 * is built. On SQLite it is read-only, so no repository can write round the queue.
 */
export const repositoriesOn = ({ read }: Database): DynamicModule =>
  TypeOrmModule.forRootAsync({
    useFactory: () => ({}),
    dataSourceFactory: () => Promise.resolve(read.dataSource),
  });
