import { Global, Module } from '@nestjs/common';
import { BodyReader } from '@api/platform/http/body-reader';
import { BodyInterceptor } from './body.interceptor';
import { FaultyFiles } from './faulty-files';
import { FileLinks } from './file-links';
import { FileStore } from './file-store';

/** The module is global, since any module's routes may take a body. */
@Global()
@Module({
  providers: [
    FileStore,
    FaultyFiles,
    FileLinks,
    { provide: BodyReader, useClass: BodyInterceptor },
  ],
  exports: [FileStore, FaultyFiles, FileLinks, BodyReader],
})
export class FilesModule {}
