import { Alert, Box, Button } from '@mui/material';
import { useState } from 'react';
import { extensionOf } from '@contract';
import { isIos, showsPdfInFrame } from '@/shared/files/browser';
import { DownloadButton } from '@/shared/files/FileLink';
import type { StoredFile } from '@/shared/files/FileLink';
import { lazyPart } from '@/shared/ui/lazyPart';

const SheetPreview = lazyPart('预览', () => import('./SheetPreview'));

const FRAME_HEIGHT = 500;

const DownloadPrompt = (file: StoredFile) => (
  <Alert severity="info" sx={{ alignItems: 'center' }} action={<DownloadButton {...file} />}>
    此文件无法在线预览，请下载后查看
  </Alert>
);

/** In a frame, iOS draws the first page alone, with no sign that there are more. */
const OpenPdfPrompt = ({ url }: StoredFile) => (
  <Alert
    severity="info"
    sx={{ alignItems: 'center' }}
    action={
      <Button size="small" href={url} target="_blank" sx={{ whiteSpace: 'nowrap' }}>
        打开 PDF
      </Button>
    }
  >
    请打开后查看全部页面
  </Alert>
);

function ImagePreview(file: StoredFile) {
  const [broken, setBroken] = useState(false);
  if (broken) return <DownloadPrompt {...file} />;
  return (
    <Box
      component="img"
      src={file.url}
      alt={file.name}
      onError={() => setBroken(true)}
      sx={{ width: '100%', maxHeight: '70vh', objectFit: 'contain', bgcolor: 'background.default' }}
    />
  );
}

/** Shows any stored file in the best way that the browser has for its type. */
export function FilePreview(file: StoredFile) {
  switch (extensionOf(file.name)) {
    case 'pdf':
      if (isIos()) return <OpenPdfPrompt {...file} />;
      if (!showsPdfInFrame()) return <DownloadPrompt {...file} />;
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
    case 'jpg':
    case 'jpeg':
    case 'png':
      return <ImagePreview key={file.url} {...file} />;
    default:
      return <DownloadPrompt {...file} />;
  }
}
