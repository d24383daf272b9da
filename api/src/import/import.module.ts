import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { ProductTypesModule } from '@api/product-types/product-types.module';
import { UsersModule } from '@api/users/users.module';
import { ImportController } from './import.controller';
import { ImportService } from './import.service';
import { ImportRuns } from './progress';

@Module({
  imports: [OrderCoreModule, ProductTypesModule, UsersModule],
  controllers: [ImportController],
  providers: [ImportService, ImportRuns],
})
export class ImportModule {}
