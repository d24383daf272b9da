import { Alert } from '@mui/material';
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { useEffect, useEffectEvent, useState } from 'react';
import type { StoredFile } from '@/shared/files/FileLink';
import { Loading } from '@/shared/ui/Loading';
import { PreviewFailure } from '../PreviewFailure';
import { explain, openPdf } from './open-pdf';
import { PdfPages } from './PdfPages';

function OpenedPdf({ file, onRetry }: { file: StoredFile; onRetry: () => void }) {
  const [pdf, setPdf] = useState<PDFDocumentProxy>();
  const [failure, setFailure] = useState<unknown>();
  const [lacksFont, setLacksFont] = useState(false);

  // Polling renews the link's signature, which must not open the file again.
  const open = useEffectEvent((signal: AbortSignal) =>
    openPdf(file.url, signal, () => setLacksFont(true)),
  );
  useEffect(() => {
    const life = new AbortController();
    open(life.signal).then(setPdf, (error) => !life.signal.aborted && setFailure(error));
    return () => life.abort();
  }, []);

  if (failure) return <PreviewFailure file={file} why={explain(failure)} onRetry={onRetry} />;
  if (!pdf) return <Loading />;
  return (
    <>
      {lacksFont && <Alert severity="warning">有些文字没能显示，请下载后查看。</Alert>}
      <PdfPages pdf={pdf} name={file.name} onFailure={setFailure} />
    </>
  );
}

/** Shows a PDF with pdf.js, in a browser that has no viewer of its own for a frame. */
export default function PdfPreview(file: StoredFile) {
  const [attempt, setAttempt] = useState(0);
  return <OpenedPdf key={attempt} file={file} onRetry={() => setAttempt(attempt + 1)} />;
}
