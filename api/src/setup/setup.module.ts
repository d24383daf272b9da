import { Module } from '@nestjs/common';
import { CompanyModule } from '@api/company/company.module';
import { UpkeepModule } from '@api/upkeep/upkeep.module';
import { SetupController } from './setup.controller';
import { SetupService } from './setup.service';

@Module({
  imports: [CompanyModule, UpkeepModule],
  controllers: [SetupController],
  providers: [SetupService],
})
export class SetupModule {}
