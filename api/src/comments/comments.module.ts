import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { CommentsController } from './comments.controller';
import { CommentsService } from './comments.service';

@Module({
  imports: [OrderCoreModule],
  controllers: [CommentsController],
  providers: [CommentsService],
})
export class CommentsModule {}
