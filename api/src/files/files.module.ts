import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { BodyInterceptor } from './body.interceptor';
import { FileLinks } from './file-links';
import { FileStore } from './file-store';

@Module({
  providers: [FileStore, FileLinks, { provide: APP_INTERCEPTOR, useClass: BodyInterceptor }],
  exports: [FileStore, FileLinks],
})
export class FilesModule {}
