import type { NestExpressApplication } from '@nestjs/platform-express';
import { Background } from '../platform/background/background';
import { OperatorError } from '../platform/operator-error';
import type { Platform } from '../platform/platform.module';
import { Settings } from '../platform/settings';
import { createApplication } from './application';
import { FIRST_ADMIN, ensureFirstAdmin } from './first-admin';
import { ensureSchema } from './migrate';
import { openPlatform } from './open-platform';

export interface RunningServer {
  app: NestExpressApplication;
  url: string;
  stop(): Promise<void>;
}

export async function startServer(platform: Platform): Promise<RunningServer> {
  const { host, port } = platform.settings;
  await ensureSchema(platform);
  const app = await createApplication(platform);
  const password = await ensureFirstAdmin(app);
  if (password)
    console.log(`First sign-in, shown only once: user ${FIRST_ADMIN}, password ${password}`);
  // A large upload over a weak connection may take longer than Node's default of five minutes.
  app.getHttpServer().requestTimeout = 0;
  await app.listen(port, host).catch((error: unknown) => {
    throw new OperatorError(
      `Cannot listen on ${host}:${port} (${String(error)}). Check HOST and PORT.`,
    );
  });
  return {
    app,
    url: await app.getUrl(),
    async stop() {
      await app.get(Background).stop();
      await app.close();
      await platform.database.close();
    },
  };
}

export async function serveCommand(): Promise<void> {
  const server = await startServer(await openPlatform(new Settings(process.env)));
  console.log(`Doorflow is running at ${server.url}`);
  server.app.get(Background).start();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.stop());
}
