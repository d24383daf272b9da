import { getDocument, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { fetchFile } from '@/spreadsheets/fetch-file';
import { SheetError } from '@/spreadsheets/refusals';
import { fontData } from './font-data';

/**
 * A page of any size is drawn with this many pixels, which is A4 at about 290 dpi. They take 32 MB,
 * and are half of what iOS allows a canvas.
 */
const PAGE_PIXELS = 8_000_000;

export function explain(error: unknown): string {
  if (error instanceof SheetError) return error.message;
  return error instanceof Error && error.name === 'PasswordException'
    ? '这个 PDF 有密码，请下载后打开'
    : '文件已损坏、被加密软件加密，或不是 PDF';
}

/** Opens a PDF in a worker of its own. Aborting `signal` frees both. */
export async function openPdf(url: string, signal: AbortSignal, onMissingFont: () => void) {
  const data = await fetchFile(url, signal);
  signal.throwIfAborted();
  const port = new Worker(new URL('./pdf.worker.ts', import.meta.url), { type: 'module' });
  const task = getDocument({
    data,
    worker: PDFWorker.fromPort({ port }) as PDFWorker,
    // The page's security policy forbids eval.
    isEvalSupported: false,
    // A larger scan is scaled down before it is drawn.
    canvasMaxAreaInBytes: 4 * 2 * PAGE_PIXELS,
    ...fontData(onMissingFont),
  });
  signal.addEventListener('abort', () => void task.destroy().finally(() => port.terminate()));
  return new Promise<PDFDocumentProxy>((resolve, reject) => {
    port.onerror = () => reject(new SheetError('预览程序加载失败，请检查网络'));
    task.promise.then(resolve, reject);
  });
}

const outOfMemory = () => new SheetError('内存不足，请关闭别的页面后重试');

/** Gives a page as a picture, since a browser that shrinks a canvas drops its thin strokes. */
export async function drawPage(
  pdf: PDFDocumentProxy,
  number: number,
  signal: AbortSignal,
): Promise<Blob> {
  const page = await pdf.getPage(number);
  signal.throwIfAborted();
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: Math.sqrt(PAGE_PIXELS / (width * height)) });
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: viewport.width, height: viewport.height });
  try {
    const canvasContext = canvas.getContext('2d');
    if (!canvasContext) throw outOfMemory();
    const task = page.render({ canvasContext, viewport });
    signal.addEventListener('abort', () => task.cancel());
    await task.promise;
    const picture = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg'));
    if (!picture) throw outOfMemory();
    return picture;
  } finally {
    page.cleanup();
    // Safari is slow to free a canvas that still has a size.
    Object.assign(canvas, { width: 0, height: 0 });
  }
}
