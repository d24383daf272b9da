import { Module } from '@nestjs/common';
import { OrderCoreModule } from '@api/order-core/order-core.module';
import { UsersModule } from '@api/users/users.module';
import { OwnersController } from './owners.controller';
import { OwnersService } from './owners.service';

@Module({
  imports: [OrderCoreModule, UsersModule],
  controllers: [OwnersController],
  providers: [OwnersService],
})
export class OwnersModule {}
