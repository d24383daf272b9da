import { useState } from 'react';
import type { StoredFile } from '@/shared/files/FileLink';
import { PreviewFailure } from './PreviewFailure';
import { ZoomFrame } from './ZoomFrame';

const WHY = '图片没有加载出来。可能是网络不通、文件已损坏，或它其实是 HEIC 等别的格式';

/** The browser turns a photo upright by its EXIF orientation. */
export default function PicturePreview(file: StoredFile) {
  const [failedUrl, setFailedUrl] = useState<string>();
  if (failedUrl === file.url) {
    return <PreviewFailure file={file} why={WHY} onRetry={() => setFailedUrl(undefined)} />;
  }
  return (
    <ZoomFrame>
      <img src={file.url} alt={file.name} onError={() => setFailedUrl(file.url)} />
    </ZoomFrame>
  );
}
