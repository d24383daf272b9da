import { isDeepStrictEqual } from 'node:util';
import { RouteList } from '@api/platform/http/route-list';

function faultIn(body, status, answer) {
  if (status !== answer?.status) return `status ${status} is not declared`;
  if (!answer.schema) return 'no schema is declared';
  const sent = JSON.parse(JSON.stringify(body));
  const { data, error } = answer.schema.safeParse(sent);
  if (error) return error.message;
  // Parsing drops the fields that the schema does not name.
  if (!isDeepStrictEqual(JSON.parse(JSON.stringify(data)), sent))
    return `undeclared fields in ${JSON.stringify(sent).slice(0, 2000)}`;
}

/** Gives a live set of the successful answers that differ from what their route declares. */
export function watchAnswers(app) {
  const routes = app.get(RouteList).all();
  const faults = new Set();
  app.getHttpServer().prependListener('request', (request, response) => {
    response.json = (body) => {
      if (response.statusCode < 300) {
        const method = request.method === 'HEAD' ? 'GET' : request.method;
        const path = request.route.path.replace(/\/$/, '');
        const route = routes.find((one) => one.method === method && one.path === path);
        const fault = faultIn(body, response.statusCode, route?.answer);
        if (fault) faults.add(`${method} ${path}: ${fault}`);
      }
      return Object.getPrototypeOf(response).json.call(response, body);
    };
  });
  return faults;
}
