import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { BodyInterceptor } from './body.interceptor';
import { FaultyFiles } from './faulty-files';
import { FileLinks } from './file-links';
import { FileStore } from './file-store';

@Module({
  providers: [
    FileStore,
    FaultyFiles,
    FileLinks,
    { provide: APP_INTERCEPTOR, useClass: BodyInterceptor },
  ],
  exports: [FileStore, FaultyFiles, FileLinks],
})
export class FilesModule {}
