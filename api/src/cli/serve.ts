import type { NestExpressApplication } from '@nestjs/platform-express';
import { Background } from '../platform/background/background';
import { drain, limitStalls } from '../platform/http/connections';
import { claimForServing } from '../platform/in-use';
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
  const release = claimForServing(platform.settings);
  await ensureSchema(platform);
  const app = await createApplication(platform);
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

export async function serveCommand(): Promise<void> {
  const server = await startServer(await openPlatform(new Settings(process.env)));
  // Ctrl+C reaches the server twice under npm, so a repeated signal must not cut the shutdown short.
  const stopAsked = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(`Doorflow is running at ${server.url}`);
  server.app.get(Background).start();
  await stopAsked;
  await server.stop();
}
