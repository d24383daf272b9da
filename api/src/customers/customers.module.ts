import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { CustomerReadsService } from './customer-reads.service';
import { CustomerResourceController } from './customer-resource.controller';
import { CustomersController } from './customers.controller';
import { CustomersService } from './customers.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [CustomerResourceController, CustomersController],
  providers: [CustomersService, CustomerReadsService],
})
export class CustomersModule {}
