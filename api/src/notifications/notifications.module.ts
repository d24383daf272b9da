import { Module } from '@nestjs/common';
import { Dispatcher } from './dispatcher';
import { RobotsController } from './robots.controller';
import { RobotsService } from './robots.service';
import { Sender } from './sender';

@Module({
  controllers: [RobotsController],
  providers: [Dispatcher, RobotsService, Sender],
})
export class NotificationsModule {}
