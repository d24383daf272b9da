import { Injectable } from '@nestjs/common';
import type { Upkeep, UpkeepWarning } from '@contract';
import { FaultyFiles, usesOf } from '@api/files/faulty-files';
import type { FileUse } from '@api/files/faulty-files';
import { MISSING } from '@api/files/stored-files';
import { Database } from '@api/platform/database/database';
import { Settings } from '@api/platform/settings';

const FILES_NAMED = 5;

const describeUse = ({ order_number, name }: FileUse) =>
  order_number ? `订单 ${order_number} 的“${name}”` : `收款凭证“${name}”`;

/** Uploads that staff can no longer open. */
@Injectable()
export class FileWarnings {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly faultyFiles: FaultyFiles,
  ) {}

  /** `notInBackup` is what the last snapshot could not save. */
  async look(notInBackup: string[]): Promise<Pick<Upkeep, 'files' | 'warnings'>> {
    const faults = await this.faultyFiles.known();
    const count = Object.keys(faults).length;
    const missing = Object.values(faults).filter((fault) => fault === MISSING).length;
    const files = { missing, damaged: count - missing };
    const lost = notInBackup.filter((checksum) => checksum in faults);
    const warnings: UpkeepWarning[] = [];
    if (count > lost.length) {
      warnings.push({
        kind: 'files_damaged',
        message:
          `上传的文件有 ${missing} 个丢失、${files.damaged} 个损坏，现在无法下载。` +
          '请让维护人员从备份修复，订单数据不受影响。',
        cause: `doorflow check --repair-from "${this.settings.backupDir}"`,
      });
    }
    if (lost.length > 0) warnings.push(await this.ofLost(lost));
    return { files, warnings };
  }

  private async ofLost(lost: string[]): Promise<UpkeepWarning> {
    const uses = await usesOf(this.database.read, lost.slice(0, FILES_NAMED));
    const named = [...new Set(uses.map(describeUse))];
    const more = lost.length > FILES_NAMED || named.length > FILES_NAMED ? '等' : '';
    return {
      kind: 'files_lost',
      message:
        `有 ${lost.length} 个文件已丢失或损坏，备份里也没有：` +
        `${named.slice(0, FILES_NAMED).join('、')}${more}。` +
        '其余数据已照常备份。找到原文件后重新上传一次，即可恢复。',
      cause:
        '"doorflow check" names every file. If another backup folder has them, run: ' +
        'doorflow check --repair-from DIR',
    };
  }
}
