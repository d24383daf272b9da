import { SheetError } from './refusals';

const STALL_MS = 30_000;

function explain(status: number): string {
  if (status === 401 || status === 403) return '链接已过期，请刷新页面';
  return status === 404 ? '文件不存在' : '服务器出错';
}

/** Fetches a signed URL. A slow download goes on; one that stalls for 30 seconds fails. */
export async function fetchFile(url: string, signal: AbortSignal): Promise<Uint8Array> {
  const stall = new AbortController();
  const stop = () => stall.abort();
  let timer = setTimeout(stop, STALL_MS);
  signal.throwIfAborted();
  signal.addEventListener('abort', stop);
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(stop, STALL_MS);
      stream.enqueue(chunk);
    },
  });

  try {
    const { ok, status, body } = await fetch(url, { signal: stall.signal });
    if (!ok) throw new SheetError(`文件加载失败：${explain(status)}（HTTP ${status}）`);
    return new Uint8Array(await new Response(body?.pipeThrough(watch)).arrayBuffer());
  } catch (cause) {
    if (cause instanceof SheetError || signal.aborted) throw cause;
    throw new SheetError('文件加载失败，请检查网络', { cause });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }
}
