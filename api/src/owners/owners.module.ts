import { Module } from '@nestjs/common';
import { OrderCoreModule } from '../order-core/order-core.module';
import { UsersModule } from '../users/users.module';
import { OwnersController } from './owners.controller';
import { OwnersService } from './owners.service';

@Module({
  imports: [OrderCoreModule, UsersModule],
  controllers: [OwnersController],
  providers: [OwnersService],
})
export class OwnersModule {}
