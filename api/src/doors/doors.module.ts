import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { DoorsController } from './doors.controller';
import { DoorsService } from './doors.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [DoorsController],
  providers: [DoorsService],
})
export class DoorsModule {}
