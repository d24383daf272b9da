import { Controller, Get, Module, Param } from '@nestjs/common';
import { DiscoveryModule, NestFactory } from '@nestjs/core';
import request from 'supertest';
import { preferLiteralRoutes } from '@api/platform/http/literal-routes';
import { RouteList } from '@api/platform/http/route-list';
import { Client } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();

@Controller('things')
class ById {
  @Get(':id')
  get(@Param('id') id: string) {
    return { id };
  }
}

@Controller('things')
class Literal {
  @Get('pending')
  get() {
    return { list: 'pending' };
  }
}

test.each([
  ['last', [ById, Literal]],
  ['first', [Literal, ById]],
])('a literal route answers when its controller comes %s', async (_, controllers) => {
  @Module({ imports: [DiscoveryModule], controllers, providers: [RouteList] })
  class Things {}
  const app = await NestFactory.create(Things, { logger: false });
  preferLiteralRoutes(app.getHttpAdapter().getInstance(), app.get(RouteList).all());
  await app.init();
  const answerTo = async (path) => (await request(app.getHttpServer()).get(path)).body;

  for (const path of ['/things/pending', '/things/pending/', '/things/Pending?page=2']) {
    expect(await answerTo(path)).toEqual({ list: 'pending' });
  }
  expect(await answerTo('/things/7')).toEqual({ id: '7' });
  expect(await answerTo('/things/other')).toEqual({ id: 'other' });
  await app.close();
});

test.each(['abc', '0', '-1', 'new'])('the id %s is not found, once signed in', async (id) => {
  const { status, body } = await factory.admin.get(`orders/${id}`);
  expect([status, JSON.stringify(body)]).toEqual([
    404,
    expect.stringContaining('请求的内容不存在'),
  ]);
  expect((await new Client(factory.url).get(`orders/${id}`)).status).toBe(401);
});

test('routes share an address only if one is literal and the other has an :id', () => {
  const routes = factory.server.app
    .get(RouteList)
    .all()
    .map(({ method, path }) => [method, ...path.split('/')]);
  const isParameter = (part) => part.startsWith(':');
  const overlap = (a, b) =>
    a.length === b.length &&
    a.every((part, at) => part === b[at] || isParameter(part) || isParameter(b[at]));
  const givesWay = (a, b) => a.includes(':id') && !b.some(isParameter);
  const clashes = routes.flatMap((a, at) =>
    routes
      .slice(at + 1)
      .filter((b) => overlap(a, b) && !givesWay(a, b) && !givesWay(b, a))
      .map((b) => [a.join('/'), b.join('/')]),
  );
  expect(clashes).toEqual([]);
});
