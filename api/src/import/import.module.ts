import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { ProductTypesModule } from '@api/product-types/product-types.module';
import { ImportController } from './import.controller';
import { ImportService } from './import.service';

@Module({
  imports: [OrderCoreModule, ProductTypesModule],
  controllers: [ImportController],
  providers: [ImportService],
})
export class ImportModule {}
