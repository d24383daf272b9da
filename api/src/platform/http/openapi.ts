import { z } from 'zod';
import { createDocument, createSchema } from 'zod-openapi';
import type {
  CreateDocumentOptions,
  ZodOpenApiOperationObject as Operation,
  ZodOpenApiPathsObject as Paths,
} from 'zod-openapi';
import * as contract from '@contract';
import { VERSION } from '../package';
import type { Access } from './access';
import type { Route } from './route-list';
import type { BodyRule } from './route-schemas';

/** The contract's `orderResponse` is named Order, and its `loginInput` LoginInput. */
const namedSchemas = () =>
  Object.fromEntries(
    Object.entries<unknown>(contract).flatMap(([name, schema]) =>
      /(Response|Input)$/.test(name) && schema instanceof z.ZodType
        ? [[name.replace(/Response$/, '').replace(/^./, (first) => first.toUpperCase()), schema]]
        : [],
    ),
  );

const OPTIONS: CreateDocumentOptions = {
  // Answers are left open, since a later release may add fields to them.
  override({ jsonSchema, io }) {
    if (io === 'output' && jsonSchema.additionalProperties === false)
      delete jsonSchema.additionalProperties;
  },
};

const json = <Schema>(schema: Schema) => ({ 'application/json': { schema } });

function describeBody({ schema, files = {}, several }: BodyRule): Operation['requestBody'] {
  const binary = z.string().meta({ format: 'binary' });
  const binaries = Object.keys(files).map(
    (field) =>
      [
        field,
        (field === several?.field ? binary.array().max(several.most) : binary).optional(),
      ] as const,
  );
  const form = z.object({ ...schema.shape, ...Object.fromEntries(binaries) });
  return { content: { ...json(schema), 'multipart/form-data': { schema: form } } };
}

function describeParameters({ method, path, query = z.object() }: Route): Partial<Operation> {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(
    ([, name = '']) => [name, name === 'id' ? z.int().min(1) : z.string()] as const,
  );
  const isRetryable = method !== 'GET' && contract.keepsKey(path);
  const requestParams = {
    path: z.object(Object.fromEntries(inPath)),
    header: z.object(isRetryable ? { 'Idempotency-Key': z.string().optional() } : {}),
  };
  if (!path.startsWith('/api/resources/')) return { requestParams: { ...requestParams, query } };
  // simple-rest sends each parameter as JSON text.
  const parameters = Object.entries<z.ZodType>(query.shape).map(([name, field]) => ({
    name,
    in: 'query' as const,
    content: json(createSchema(field, { io: 'input', opts: OPTIONS }).schema),
  }));
  return { requestParams, parameters };
}

function describeAccess(access: Access | undefined) {
  if (access?.who === 'public') return { security: [] };
  return Array.isArray(access?.who) ? { description: `Needs ${access.who.join(' or ')}.` } : {};
}

const describeOperation = (route: Route): Operation => ({
  operationId: (route.method + route.path.slice('/api'.length)).replace(/\W+/g, '_').toLowerCase(),
  tags: route.path.split('/').slice(2, 3),
  summary: route.answer?.summary,
  ...describeAccess(route.access),
  ...describeParameters(route),
  requestBody: route.body && describeBody(route.body),
  responses: {
    [route.answer?.status ?? 200]: {
      description: 'Success',
      content: route.answer?.schema && json(route.answer.schema),
    },
    default: { $ref: '#/components/responses/Error' },
  },
});

export function openApiDocument(routes: Route[]): object {
  const paths: Paths = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: describeOperation(route) };
  }
  return createDocument(
    {
      openapi: '3.1.0',
      info: { title: 'Doorflow', version: VERSION },
      security: [{ bearer: [] }],
      paths,
      components: {
        schemas: namedSchemas(),
        securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
        responses: {
          Error: { description: 'Refused or failed', content: json(contract.errorResponse) },
        },
      },
    },
    OPTIONS,
  );
}
