import fc from 'fast-check';
import { errorResponse } from '@contract';
import { checkEverything } from '@api/integrity/check';
import { badText, badValue, valueFor } from './support/bad-values';
import { file, ok } from './support/client';
import { useFactory } from './support/factory';
import { SEED, soak } from './support/soak';
import { PASSWORD } from './support/staff';

const factory = useFactory();
const REQUESTS_PER_ROUTE = soak(8, 40);

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
/** Short enough for Node to take the request line; longer ones it refuses by itself. */
const inUrl = (value) => encodeURIComponent((asText(value) ?? '').slice(0, 300).toWellFormed());

const upload = fc.oneof(
  { weight: 5, arbitrary: fc.constant(file('图纸.pdf')) },
  { weight: 1, arbitrary: badText.map((name) => file(`${name.slice(0, 300)}.pdf`, name)) },
);

function withNamesResolved(document, value = document) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((one) => withNamesResolved(document, one));
  if (value.$ref) {
    const [, , kind, name] = value.$ref.split('/');
    return withNamesResolved(document, document.components[kind][name]);
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, one]) => [key, withNamesResolved(document, one)]),
  );
}

function parameterFor({ name, in: place, schema, content }) {
  if (place === 'header') return fc.option(fc.stringMatching(/^[!-~]{1,300}$/));
  // The eight built-in staff, and the first orders and batches; never the admin who is asking.
  const good =
    name === 'id'
      ? fc.integer({ min: 1, max: 8 })
      : valueFor(schema ?? content['application/json'].schema, name);
  const value = fc.oneof({ weight: 6, arbitrary: good }, { weight: 1, arbitrary: badValue });
  return place === 'path' ? value : fc.option(value, { freq: 2 });
}

function requestsFor({ parameters, requestBody }, seed) {
  const { 'application/json': json, 'multipart/form-data': form } = requestBody?.content ?? {};
  const fileFields = Object.keys(form?.schema.properties ?? {}).filter(
    (name) => form.schema.properties[name].format === 'binary',
  );
  const files = fc.record(Object.fromEntries(fileFields.map((name) => [name, upload])));
  const request = fc.record({
    values: fc.tuple(...parameters.map(parameterFor)),
    body: json ? valueFor(json.schema) : fc.constant(undefined),
    files: form ? fc.option(files, { freq: fileFields.length > 0 ? 5 : 1 }) : fc.constant(null),
  });
  return fc.sample(request, { seed, numRuns: REQUESTS_PER_ROUTE });
}

function attachFields(request, body, prefix = '') {
  for (const [key, value] of Object.entries(Object(body)).slice(0, 60)) {
    const name = prefix ? `${prefix}[${key}]` : key || 'blank';
    const isNested = name.startsWith('order_items') && value && typeof value === 'object';
    if (isNested) attachFields(request, value, name);
    else if (value !== undefined) request.field(name, asText(value));
  }
}

function send(client, { method, path, parameters }, { values, body, files }) {
  const given = parameters.map((parameter, index) => ({ ...parameter, value: values[index] }));
  const at = (place) => given.filter((one) => one.in === place && one.value !== null);
  const filled = path.replace(/{(\w+)}/g, (_, name) =>
    inUrl(given.find((one) => one.name === name).value),
  );
  const query = at('query').map(({ name, value }) => `${name}=${inUrl(value)}`);
  const request = client.send(method, `${filled}?${query.join('&')}`);
  for (const { name, value } of at('header')) request.set(name, value);
  if (!files) return body === undefined ? request : request.type('json').send(JSON.stringify(body));
  attachFields(request.field('unknown', 'field'), body);
  for (const name in files) request.attach(name, files[name].content, files[name].name);
  return request;
}

async function ordersInEveryState() {
  for (const status of [
    'pending',
    'order_placement_pending',
    'order_placement_approved',
    'ready_for_production',
  ]) {
    await factory.orderAt(status);
  }
  ok(await factory.rejectTechnical(await factory.orderAt('pending')));
  for (const decision of ['approved', 'rejected', undefined]) {
    const id = await factory.stocked({ door_frame: 100 }, { door_frame: 50 });
    for (const quantity of [1, 2]) {
      const { batch } = ok(await factory.askToShip(id, { door_frame: quantity }));
      if (decision) ok(await factory.decide(batch.id, decision));
    }
  }
}

test('generated bad input gets a proper refusal from every route, never a 500', async () => {
  await ordersInEveryState();
  const admin = await factory.hire(['admin']);
  const { paths } = withNamesResolved(await admin.read('openapi.json'));
  const destructive = ({ method, path }) =>
    Number(method === 'delete' || /cancel|close|withdraw|reverse/.test(path));
  const operations = Object.entries(paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, rest]) => ({ method, path, parameters: [], ...rest })),
    )
    .sort((a, b) => destructive(a) - destructive(b));

  const faults = [];
  const writesThatSucceeded = new Set();
  for (const [index, operation] of operations.entries()) {
    for (const generated of requestsFor(operation, SEED * 1000 + index)) {
      const { status, body, req } = await send(admin, operation, generated);
      const route = `${operation.method} ${operation.path}`;
      if (status < 300 && operation.method !== 'get') writesThatSucceeded.add(route);
      if (status >= 500 || (status >= 400 && !errorResponse.safeParse(body).success)) {
        faults.push(`${status} ${route}: ${req.path} ${JSON.stringify(generated)}`.slice(0, 600));
      }
      if (operation.path.endsWith('logout')) await admin.signIn(admin.user.username, PASSWORD);
    }
  }
  expect(faults).toEqual([]);
  // Input that is all refused at the door would prove little.
  expect(writesThatSucceeded.size).toBeGreaterThan(15);
  await checkEverything(factory.platform, (problem) => faults.push(problem));
  expect(faults).toEqual([]);
}, 600_000);
