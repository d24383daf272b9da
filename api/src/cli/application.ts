import { NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from '@api/app.module';
import { builtUi } from '@api/platform/http/built-ui';
import { compressLists } from '@api/platform/http/compression';
import { preferLiteralRoutes } from '@api/platform/http/literal-routes';
import { logRequests } from '@api/platform/http/request-log';
import { RouteList } from '@api/platform/http/route-list';
import { securityHeaders } from '@api/platform/http/security-headers';
import { PlatformModule } from '@api/platform/platform.module';
import type { Platform } from '@api/platform/platform.module';

/** Builds the application with every service and route. It does not listen yet. */
export async function createApplication(platform: Platform): Promise<NestExpressApplication> {
  const app = await NestFactory.create<NestExpressApplication>(
    { module: AppModule, imports: [PlatformModule.on(platform)] },
    new ExpressAdapter(),
    { bodyParser: false, logger: false, abortOnError: false },
  );
  app.set('etag', false);
  app.set('trust proxy', platform.settings.trustedProxies);
  app.use(logRequests(platform.log), securityHeaders(), builtUi(), compressLists());
  preferLiteralRoutes(app.getHttpAdapter().getInstance(), app.get(RouteList).all());
  return app;
}
