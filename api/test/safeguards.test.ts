import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { Controller, Get } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { getRepositoryToken } from '@nestjs/typeorm';
import { CAPABILITIES } from '@contract';
import { AppModule } from '@api/app.module';
import { openPlatform } from '@api/cli/open-platform';
import { ProductTypeRow } from '@api/order-core/entities';
import { OrderWriter } from '@api/order-core/write/order-writer';
import { Background } from '@api/platform/background/background';
import { SignedIn } from '@api/platform/http/access';
import { PlatformModule } from '@api/platform/platform.module';
import { Client, expectRefusal } from './support/client';
import { useFactory } from './support/factory';
import { ENGINE } from './support/site';

// What stops a mistake in new code. Each test makes the mistake on purpose.

const factory = useFactory();

/**
 * A second application on the factory's data, with more routes. Passport keeps one strategy for the
 * process, so the factory's own server signs nobody in afterwards: tests that use this come last.
 */
async function applicationWith(controllers) {
  const platform = await openPlatform(factory.platform.settings, factory.clock);
  const app = await NestFactory.create(
    { module: AppModule, imports: [PlatformModule.on(platform)], controllers },
    { logger: false, abortOnError: false },
  );
  await app.listen(0, '127.0.0.1');
  return { app, close: () => app.close().then(() => platform.database.close()) };
}

test.each([
  ['sets a status, though its step has no `to`', 'amend', ['order_placement_approved']],
  ['ends outside its `to`', 'reviewTechnical', ['order_placement_approved']],
  [
    'passes through a status outside its `to`',
    'reviewTechnical',
    ['cancelled', 'technically_rejected'],
  ],
  ['never reaches its `to`', 'cancel', []],
])('a command that %s stores nothing', async (_, action, statuses) => {
  const id = await factory.orderAt('pending');
  const admin = { id: factory.admin.user.id, capabilities: CAPABILITIES };
  const command = {
    action,
    apply: (write) => statuses.forEach((status) => write.advanceTo(status)),
  };
  await factory.storingNothing(() =>
    expect(factory.server.app.get(OrderWriter).takeStep(admin, id, command)).rejects.toThrow(
      'The workflow table does not let this step',
    ),
  );
});

describe('an injected repository', () => {
  const repository = () => factory.server.app.get(getRepositoryToken(ProductTypeRow));
  const onSqlite = ENGINE === 'sqlite' ? test : test.skip;

  onSqlite('cannot write round the queue', async () => {
    const types = repository();
    const writes = [
      () => types.insert({ name: 'hinge', display_name: '合页', is_active: true }),
      () => types.save({ id: 1, display_name: '合页' }),
      () => types.manager.transaction((manager) => manager.query('DELETE FROM sign_ins')),
    ];
    for (const write of writes) {
      await factory.storingNothing(() =>
        expect(write()).rejects.toMatchObject({ code: 'SQLITE_READONLY' }),
      );
    }
  });

  test('sees a write only once it is committed', async () => {
    const isStored = () => repository().existsBy({ name: 'lock' });
    await factory.platform.database.write(async (transaction) => {
      await transaction.insert(ProductTypeRow, {
        name: 'lock',
        display_name: '锁',
        is_active: true,
      });
      expect(await isStored()).toBe(false);
    });
    expect(await isStored()).toBe(true);
  });

  test('stays usable until background work has ended, and closes with the application', async () => {
    const { app, close } = await applicationWith([]);
    const types = app.get(getRepositoryToken(ProductTypeRow));
    let counted;
    app.get(Background).repeat('slow to stop', 1, async () => {
      await once(app.getHttpServer(), 'close');
      await pause(50);
      counted = await types.count();
    });
    app.get(Background).start();
    await app.close();
    const wasOpen = types.manager.dataSource.isInitialized;
    await close();
    expect(counted).toBeGreaterThan(0);
    expect(wasOpen).toBe(false);
  });
});

test('the guard refuses a route that declares no access rule, even to an admin', async () => {
  const reached = [];
  @Controller('api/new')
  class NewController {
    @Get('declared')
    @SignedIn()
    declared() {
      reached.push('declared');
    }

    @Get('undeclared')
    undeclared() {
      reached.push('undeclared');
    }
  }
  const { app, close } = await applicationWith([NewController]);
  try {
    const anonymous = new Client(await app.getUrl());
    const admin = Object.assign(new Client(anonymous.url), { access: factory.admin.access });
    await admin.read('new/declared');
    expectRefusal(await admin.get('new/undeclared'), 403);
    expectRefusal(await anonymous.get('new/undeclared'), 403);
    expect(reached).toEqual(['declared']);
  } finally {
    await close();
  }
});
