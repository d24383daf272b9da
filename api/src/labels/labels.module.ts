import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { LabelRegisterController } from './label-register.controller';
import { LabelRegisterService } from './label-register.service';
import { LabelsController } from './labels.controller';
import { LabelsService } from './labels.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [LabelRegisterController, LabelsController],
  providers: [LabelRegisterService, LabelsService],
})
export class LabelsModule {}
