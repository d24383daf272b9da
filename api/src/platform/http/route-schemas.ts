import { HttpCode, Param, Query, UseInterceptors, applyDecorators } from '@nestjs/common';
import type { PipeTransform, Type } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { z } from 'zod';
import { checkInput, idField } from '@contract';
import type { FileField } from '@contract';
import { badFields, notFound } from '../refusal';
import { ReadsBody } from './body-reader';

// What a route takes and gives. The same declarations check requests and make the OpenAPI document.

export interface BodyRule {
  schema: z.ZodObject;
  /** Applies the schema to a body that is too long to be checked in one go. */
  parse?: (body: object) => Promise<unknown>;
  /** The kind of file that each form field holds. */
  files?: Partial<Record<string, FileField>>;
  /** The field of `files` that takes several, how many, and what to say to more. */
  several?: { field: string; most: number; tooMany: string };
  jsonBytes?: number;
}

export interface Answer {
  status: number;
  schema?: z.ZodType;
  summary: string;
}

export const DeclaredBody = Reflector.createDecorator<BodyRule>();
export const QuerySchema = Reflector.createDecorator<z.ZodObject>();
export const AnswerSchema = Reflector.createDecorator<Answer>();

export const BodySchema = (rule: BodyRule) =>
  applyDecorators(DeclaredBody(rule), UseInterceptors(ReadsBody));

/** `@Body()` then gives the parsed input, whether it came as JSON or as a form. */
export const Accepts = (schema: z.ZodObject, ...files: FileField[]) =>
  BodySchema({ schema, files: Object.fromEntries(files.map((field) => [field, field])) });

const answering = (status: number) => (schema: z.ZodType | undefined, summary: string) =>
  applyDecorators(HttpCode(status), AnswerSchema({ status, schema, summary }));

export const Answers = answering(200);
export const Creates = answering(201);

export function parseInput<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const { data, errors } = checkInput(schema, input);
  if (errors) throw badFields(errors);
  return data;
}

/** Further pipes are given the parsed query. */
export const ParsedQuery =
  (schema: z.ZodObject, ...pipes: Type<PipeTransform>[]): ParameterDecorator =>
  (controller, method = '', index) => {
    const handler = Reflect.get(controller, method) as object;
    Reflect.defineMetadata(QuerySchema.KEY, schema, handler);
    Query({ transform: (query: unknown) => parseInput(schema, query) }, ...pipes)(
      controller,
      method,
      index,
    );
  };

const id = idField();

/** The `:id` of the path. Ids start at 1, so anything else is not found. */
export const IdParam = () =>
  Param('id', {
    transform(text: unknown): number {
      const { data } = id.safeParse(text);
      if (!data) throw notFound('请求的内容不存在');
      return data;
    },
  });
