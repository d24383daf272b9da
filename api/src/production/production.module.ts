import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { ProductionController } from './production.controller';
import { ProductionService } from './production.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [ProductionController],
  providers: [ProductionService],
})
export class ProductionModule {}
