import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { CircularProgress, IconButton, NativeSelect } from '@mui/material';
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { useEffect, useRef, useState } from 'react';
import { ZoomFrame } from '../ZoomFrame';
import { drawPage } from './open-pdf';

interface Props {
  pdf: PDFDocumentProxy;
  name: string;
  onFailure: (error: unknown) => void;
}

/** Draws one page at a time on one canvas, so a long document takes no more memory than a short one. */
export function PdfPages({ pdf, name, onFailure }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [page, setPage] = useState(1);
  const [drawn, setDrawn] = useState<number>();
  const { numPages } = pdf;

  useEffect(() => {
    const target = canvas.current;
    if (!target) return;
    const drawing = new AbortController();
    drawPage(pdf, page, target, drawing.signal).then(
      () => setDrawn(page),
      (error) => !drawing.signal.aborted && onFailure(error),
    );
    return () => drawing.abort();
  }, [pdf, page, onFailure]);

  useEffect(() => {
    const target = canvas.current;
    // Safari is slow to free a canvas that still has a size.
    return () => void (target && Object.assign(target, { width: 0, height: 0 }));
  }, []);

  const isDrawing = drawn !== page;
  const tools = (
    <>
      {numPages > 1 && (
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
      )}
    </>
  );
  return (
    <ZoomFrame tools={tools}>
      <canvas ref={canvas} role="img" aria-label={`${name} 第 ${page} 页`} aria-busy={isDrawing} />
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
