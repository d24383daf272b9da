import { Module } from '@nestjs/common';
import { FilesModule } from '@api/files/files.module';
import { BackupWarnings } from './backup-warnings';
import { CleanUp } from './clean-up';
import { DailyBackup } from './daily-backup';
import { FileWarnings } from './file-warnings';
import { UpkeepController } from './upkeep.controller';
import { UpkeepService } from './upkeep.service';

@Module({
  imports: [FilesModule],
  controllers: [UpkeepController],
  providers: [BackupWarnings, CleanUp, DailyBackup, FileWarnings, UpkeepService],
  exports: [UpkeepService],
})
export class UpkeepModule {}
