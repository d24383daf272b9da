import { z } from 'zod';
import { errorResponse } from '../../../contract';
import { VERSION } from '../package';
import type { Access } from './access';
import type { Route } from './route-list';
import type { BodyRule } from './route-schemas';

/** Described as input, an object is left open: a later release may add fields to an answer. */
function describe(schema: z.ZodType) {
  const described = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  delete described.$schema;
  return described;
}

const json = (schema: object) => ({ 'application/json': { schema } });

function describeBody({ schema, files = {} }: BodyRule) {
  const fields = describe(schema);
  const binaries = Object.keys(files).map(
    (field) => [field, { type: 'string', format: 'binary' }] as const,
  );
  const form = { ...fields, properties: { ...fields.properties, ...Object.fromEntries(binaries) } };
  return { content: { ...json(fields), 'multipart/form-data': { schema: form } } };
}

function describeParameters({ method, path, query }: Route) {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: name === 'id' ? { type: 'integer', minimum: 1 } : { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? describe(query) : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    ...(path.startsWith('/api/resources/') ? { content: json(schema as object) } : { schema }),
  }));
  const retryable = method !== 'GET' && path.startsWith('/api/orders/');
  const retryKey = { name: 'Idempotency-Key', in: 'header', schema: { type: 'string' } };
  return [...inPath, ...inQuery, ...(retryable ? [retryKey] : [])];
}

function describeAccess(access: Access | undefined) {
  if (access?.who === 'public') return { security: [] };
  return Array.isArray(access?.who) ? { description: `Needs ${access.who.join(' or ')}.` } : {};
}

const describeOperation = (route: Route) => ({
  operationId: (route.method + route.path.slice('/api'.length)).replace(/\W+/g, '_').toLowerCase(),
  tags: [route.path.split('/')[2]],
  summary: route.answer?.summary,
  ...describeAccess(route.access),
  parameters: describeParameters(route),
  requestBody: route.body && describeBody(route.body),
  responses: {
    [route.answer?.status ?? 200]: {
      description: 'Success',
      content: route.answer?.schema && json(describe(route.answer.schema)),
    },
    default: { $ref: '#/components/responses/Error' },
  },
});

export function openApiDocument(routes: Route[]): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: describeOperation(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Doorflow', version: VERSION },
    security: [{ bearer: [] }],
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      responses: {
        Error: {
          description: 'Refused or failed',
          content: json(describe(errorResponse)),
        },
      },
    },
  };
}
