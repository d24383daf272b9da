import { ApiError, NETWORK_FAILED, NO_ANSWER } from './errors';

const TIMEOUT_MS = 10_000;
const UPLOAD_STALL_MS = 30_000;

export interface Exchange {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | FormData;
  signal?: AbortSignal;
  /** For a call that is known to take longer than the usual ten seconds. */
  timeoutMs?: number;
  /** Called with 0 to 100 while a form with files is sent. */
  onProgress?: (percent: number) => void;
}

export interface Answer {
  status: number;
  headers: Headers;
  body: string;
  json: unknown;
}

function readAnswer(xhr: XMLHttpRequest): Answer {
  const headers = new Headers();
  const range = xhr.getResponseHeader('Content-Range');
  if (range) headers.set('Content-Range', range);
  const answer = { status: xhr.status, headers, body: xhr.responseText };
  try {
    return { ...answer, json: JSON.parse(answer.body) };
  } catch {
    return { ...answer, json: undefined };
  }
}

/**
 * Sends one request and returns its answer, whatever the status. It uses XHR, since fetch reports
 * no upload progress.
 */
export function exchange(call: Exchange) {
  const { method, url, headers, body, signal, timeoutMs = TIMEOUT_MS, onProgress } = call;
  return new Promise<Answer>((resolve, reject) => {
    signal?.throwIfAborted();
    const xhr = new XMLHttpRequest();
    const isUpload = body instanceof FormData;
    let timer: number | undefined;

    const giveUp = (error: Error) => {
      reject(error);
      xhr.abort();
    };
    const restartTimer = () => {
      const cause = isUpload ? '上传中断，请检查网络后重试' : '请求超时，请检查网络';
      window.clearTimeout(timer);
      timer = window.setTimeout(
        () => giveUp(new ApiError(cause, NO_ANSWER)),
        isUpload ? UPLOAD_STALL_MS : timeoutMs,
      );
    };

    if (isUpload) {
      xhr.upload.onprogress = ({ loaded, total }) => {
        restartTimer();
        if (total > 0) onProgress?.(Math.floor((loaded / total) * 100));
      };
    }
    xhr.onload = () => resolve(readAnswer(xhr));
    xhr.onerror = () => reject(new ApiError(NETWORK_FAILED, NO_ANSWER));
    xhr.onloadend = () => window.clearTimeout(timer);
    signal?.addEventListener('abort', () => giveUp(new DOMException('已取消', 'AbortError')));

    xhr.open(method, url);
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
    restartTimer();
    xhr.send(body);
  });
}
