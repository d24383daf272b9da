import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { CircularProgress, IconButton, NativeSelect } from '@mui/material';
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { useEffect, useState } from 'react';
import { Loading } from '@/shared/ui/Loading';
import { ZoomFrame } from '../ZoomFrame';
import { drawPage } from './open-pdf';

interface Props {
  pdf: PDFDocumentProxy;
  name: string;
  onFailure: (error: unknown) => void;
}

/** Draws one page at a time, so a long document takes no more memory than a short one. */
export function PdfPages({ pdf, name, onFailure }: Props) {
  const [page, setPage] = useState(1);
  const [drawn, setDrawn] = useState<{ page: number; url: string }>();
  const { numPages } = pdf;

  useEffect(() => {
    const drawing = new AbortController();
    const { signal } = drawing;
    drawPage(pdf, page, signal).then(
      (picture) => !signal.aborted && setDrawn({ page, url: URL.createObjectURL(picture) }),
      (error) => !signal.aborted && onFailure(error),
    );
    return () => drawing.abort();
  }, [pdf, page, onFailure]);
  useEffect(() => drawn && (() => URL.revokeObjectURL(drawn.url)), [drawn]);

  if (!drawn) return <Loading />;
  const isDrawing = drawn.page !== page;
  const tools = numPages > 1 && (
    <>
      <IconButton aria-label="上一页" disabled={page === 1} onClick={() => setPage(page - 1)}>
        <ChevronLeft fontSize="small" />
      </IconButton>
      <NativeSelect
        disableUnderline
        value={page}
        inputProps={{ 'aria-label': '页码' }}
        onChange={({ target }) => setPage(Number(target.value))}
      >
        {Array.from({ length: numPages }, (_, index) => (
          <option key={index} value={index + 1}>
            {index + 1} / {numPages} 页
          </option>
        ))}
      </NativeSelect>
      <IconButton
        aria-label="下一页"
        disabled={page === numPages}
        onClick={() => setPage(page + 1)}
      >
        <ChevronRight fontSize="small" />
      </IconButton>
    </>
  );
  return (
    <ZoomFrame tools={tools} source={drawn.url}>
      <img
        src={drawn.url}
        alt={`${name} 第 ${drawn.page} 页`}
        style={{ opacity: isDrawing ? 0.2 : 1 }}
      />
      {isDrawing && (
        <CircularProgress
          size={28}
          aria-label="正在显示"
          sx={{ position: 'absolute', top: 48, left: 'calc(50% - 14px)' }}
        />
      )}
    </ZoomFrame>
  );
}
