import { Alert } from '@mui/material';
import { extensionOf, isPictureName } from '@contract';
import { showsPdfInFrame } from '@/shared/files/browser';
import { DownloadButton } from '@/shared/files/FileLink';
import type { StoredFile } from '@/shared/files/FileLink';
import { lazyPart } from '@/shared/ui/lazyPart';

const SheetPreview = lazyPart('预览', () => import('./SheetPreview'));
const PicturePreview = lazyPart('图片预览', () => import('./PicturePreview'));
const PdfPreview = lazyPart('PDF 预览', () => import('./pdf/PdfPreview'));

const FRAME_HEIGHT = 500;

/** Shows any stored file in the best way that the browser has for its type. */
export function FilePreview(file: StoredFile) {
  // The link's signature is renewed while the file stays the same.
  const [path] = file.url.split('?');
  if (isPictureName(file.name)) return <PicturePreview key={path} {...file} />;
  switch (extensionOf(file.name)) {
    case 'pdf':
      if (!showsPdfInFrame()) return <PdfPreview key={path} {...file} />;
      // A desktop's own viewer also prints, searches and copies text.
      return (
        <iframe
          src={`${file.url}#navpanes=0&view=FitH`}
          title={file.name}
          width="100%"
          height={FRAME_HEIGHT}
          style={{ border: 0 }}
        />
      );
    case 'xls':
    case 'xlsx':
      return <SheetPreview {...file} />;
    default:
      return (
        <Alert severity="info" sx={{ alignItems: 'center' }} action={<DownloadButton {...file} />}>
          此文件无法在线预览，请下载后查看
        </Alert>
      );
  }
}
