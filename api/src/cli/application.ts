import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from '@api/app.module';
import { builtUi } from '@api/platform/http/built-ui';
import { compressLists } from '@api/platform/http/compression';
import { answerConsistently } from '@api/platform/http/consistent-answers';
import { LeanExpress } from '@api/platform/http/lean-express';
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
    new LeanExpress(),
    { bodyParser: false, logger: false, abortOnError: false },
  );
  app.set('etag', false);
  app.set('trust proxy', platform.settings.trustedProxies);
  app.use(logRequests(platform.log), securityHeaders(), builtUi(), compressLists());
  const routes = app.get(RouteList);
  preferLiteralRoutes(app.getHttpAdapter().getInstance(), routes.all());
  answerConsistently(platform.database, routes.handlers());
  return app;
}
