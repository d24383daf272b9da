import { Module } from '@nestjs/common';
import { FilesModule } from '../files/files.module';
import { OrderPresenter } from './order-presenter';
import { OrderWriter } from './order-writer';

@Module({
  imports: [FilesModule],
  providers: [OrderWriter, OrderPresenter],
  exports: [OrderWriter, OrderPresenter, FilesModule],
})
export class OrderCoreModule {}
