import { applyDecorators } from '@nestjs/common';
import { Column, ForeignKey, PrimaryGeneratedColumn } from 'typeorm';
import type { ObjectType } from 'typeorm';
import { LIMITS } from '@contract';

// The column types that mean the same on SQLite and MySQL.

export const NULLABLE = { nullable: true };
/** A column that is added to a table with rows needs a `default`. */
type Options = { nullable?: boolean; primary?: boolean; default?: string | number | boolean };

export const Id = () => PrimaryGeneratedColumn('increment', { type: 'integer' });
export const Whole = (options?: Options) => Column({ type: 'integer', ...options });
/** Money, which outgrows 32 bits. Both drivers give it as a number, exact up to 2^53. */
export const Fen = (options?: Options) => Column({ type: 'bigint', ...options });
export const Flag = (options?: Options) => Column({ type: 'boolean', ...options });
export const Instant = (options?: Options) =>
  Column({ type: 'datetime', precision: 3, ...options });

/** A status, a key or a checksum. */
export const Code = (options?: Options) => Column({ type: 'varchar', length: 64, ...options });
export const Name = (options?: Options) =>
  Column({ type: 'varchar', length: LIMITS.name, ...options });
export const Text = (options?: Options) => Column({ type: 'text', ...options });
export const Json = (options?: Options) => Column({ type: 'simple-json', ...options });

export const Reference = <T>(target: () => ObjectType<T>, options?: Options): PropertyDecorator =>
  applyDecorators(Whole(options), ForeignKey(target));
