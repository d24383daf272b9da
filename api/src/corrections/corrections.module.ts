import { Module } from '@nestjs/common';
import { MoneyModule } from '@api/money/money.module';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { BatchCorrectionsController } from './batch-corrections.controller';
import { BatchCorrectionsService } from './batch-corrections.service';
import { CorrectionsController } from './corrections.controller';
import { CorrectionsService } from './corrections.service';
import { FILE_VERSION_CONTROLLERS } from './file-versions.controllers';

@Module({
  imports: [OrderCoreModule, MoneyModule],
  controllers: [BatchCorrectionsController, CorrectionsController, ...FILE_VERSION_CONTROLLERS],
  providers: [BatchCorrectionsService, CorrectionsService],
})
export class CorrectionsModule {}
