import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { ProgressController } from './progress.controller';
import { ProgressService } from './progress.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [ProgressController],
  providers: [ProgressService],
})
export class ProgressModule {}
