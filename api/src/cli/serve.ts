import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { BackupFolder } from '@api/backup/backup-folder';
import { refuseToStartOverBackups } from '@api/backup/lost-data';
import { Background } from '@api/platform/background/background';
import { CLAIM_RENEWAL_MS, claimDatabaseForServing } from '@api/platform/database/database-claim';
import { tryLock } from '@api/platform/file-lock';
import type { Release } from '@api/platform/file-lock';
import { drain, limitStalls } from '@api/platform/http/connections';
import { lanAddresses } from '@api/platform/http/lan-addresses';
import { claimForServing } from '@api/platform/in-use';
import { OperatorError } from '@api/platform/operator-error';
import type { Platform } from '@api/platform/platform.module';
import type { Settings } from '@api/platform/settings';
import { createApplication } from './application';
import { FIRST_ADMIN, ensureFirstAdmin } from './first-admin';
import { ensureSchema } from './migrate';
import { openPlatform, withSettings } from './open-platform';
import { letYoungSpaceGrow } from './young-space';

export interface RunningServer {
  app: NestExpressApplication;
  url: string;
  stop(): Promise<void>;
}

export interface ServeOptions {
  newInstallation?: boolean;
}

export async function startServer(
  platform: Platform,
  { newInstallation }: ServeOptions = {},
): Promise<RunningServer> {
  const { host, port } = platform.settings;
  const release = claimForServing(platform.settings);
  const renewClaim = await claimDatabaseForServing(platform.database);
  await ensureSchema(platform);
  if (!newInstallation) await refuseToStartOverBackups(platform);
  // The folder may not be there yet, and the daily backup reports whatever else is wrong with it.
  await new BackupFolder(platform.settings.backupDir).keepPrivate().catch(() => undefined);
  const app = await createApplication(platform);
  app.get(Background).repeat('database claim', CLAIM_RENEWAL_MS, renewClaim);
  const password = await ensureFirstAdmin(app);
  if (password)
    console.log(`First sign-in, shown only once: user ${FIRST_ADMIN}, password ${password}`);
  limitStalls(app.getHttpServer());
  await app.listen(port, host).catch((error: unknown) => {
    throw new OperatorError(
      `Cannot listen on ${host}:${port} (${String(error)}). Check HOST and PORT.`,
    );
  });
  return {
    app,
    url: await app.getUrl(),
    async stop() {
      await Promise.all([app.get(Background).stop(), drain(app.getHttpServer(), app.close())]);
      await platform.database.close();
      release();
    },
  };
}

/**
 * Only one server may use a SQLite database, since a server stands still while it waits for
 * another's write.
 */
function claimSqliteFolder({ dataDir }: Settings): Release {
  const release = tryLock(join(dataDir, 'server.lock'), 'exclusive');
  if (release) return release;
  throw new OperatorError(
    `Doorflow is already running on ${dataDir}. Use that server, or stop it first; ` +
      'several servers need MySQL.',
  );
}

export const serveCommand = (options: ServeOptions) =>
  withSettings(async (settings) => {
    const platform = await openPlatform(settings);
    const release = settings.databaseUrl ? undefined : claimSqliteFolder(settings);
    const server = await startServer(platform, options);
    // Ctrl+C reaches the server twice under npm, so a repeated signal must not cut the shutdown short.
    const stopAsked = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
    console.log(`Doorflow is running at ${server.url}`);
    for (const { url, adapter } of lanAddresses(
      server.app.getHttpServer().address() as AddressInfo,
    )) {
      console.log(`Staff can open ${url} (${adapter})`);
    }
    server.app.get(Background).start();
    letYoungSpaceGrow();
    await stopAsked;
    await server.stop();
    release?.();
  });
