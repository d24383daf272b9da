import type { INestApplicationContext } from '@nestjs/common';
import { FileStore } from '@api/files/file-store';
import { discard, receiveFile } from '@api/files/upload';
import type { Upload } from '@api/files/upload';
import { Calendar } from '@api/platform/calendar';
import { dealersNote } from './dealer';
import { signedForm } from './pdf';
import { loadedTruck } from './photo';
import { cuttingSheet } from './workbooks';
import type { Job } from './workbooks';

/** The files that staff upload for one demo order. */
export class DemoPapers {
  private readonly uploads: Upload[] = [];

  constructor(
    private readonly app: INestApplicationContext,
    private readonly project: string,
    private readonly lines: Job['lines'],
  ) {}

  async sheet(title: string): Promise<Upload> {
    return this.upload(`${this.project}${title}.xlsx`, await cuttingSheet(title, this.job()));
  }

  form(title: string, lines?: Job['lines']): Promise<Upload> {
    return this.upload(`${this.project}${title}.pdf`, signedForm(title, this.job(lines)));
  }

  truckPhoto(doors: number): Promise<Upload> {
    return this.upload('装车照片.png', loadedTruck(doors));
  }

  chatPhoto(): Promise<Upload> {
    return this.upload('微信图片.png', dealersNote());
  }

  /** Removes the temporary files that no command kept. */
  async cleanUp(): Promise<void> {
    await Promise.all(this.uploads.map(discard));
  }

  private job(lines = this.lines): Job {
    return { project: this.project, day: this.app.get(Calendar).today(), lines };
  }

  private async upload(name: string, content: Buffer): Promise<Upload> {
    const upload = await receiveFile(this.app.get(FileStore).incomingFolder, name, [content]);
    this.uploads.push(upload);
    return upload;
  }
}
