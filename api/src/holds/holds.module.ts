import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { HoldsController } from './holds.controller';
import { HoldsService } from './holds.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [HoldsController],
  providers: [HoldsService],
})
export class HoldsModule {}
