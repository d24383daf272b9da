import { Module } from '@nestjs/common';
import { FilesModule } from '../files/files.module';
import { CleanUp } from './clean-up';
import { DailyBackup } from './daily-backup';
import { UpkeepController } from './upkeep.controller';
import { UpkeepService } from './upkeep.service';

@Module({
  imports: [FilesModule],
  controllers: [UpkeepController],
  providers: [CleanUp, DailyBackup, UpkeepService],
})
export class UpkeepModule {}
