// Browsers treat files differently, and only the user agent's name tells which way.

const isNamed = (name: RegExp) => name.test(navigator.userAgent);

/** An iPad calls itself a Mac. */
const isIos = () =>
  isNamed(/iPhone|iPad/) || (isNamed(/Macintosh/) && navigator.maxTouchPoints > 1);

/** In a frame, Android leaves a PDF blank, and iOS draws its first page alone. */
export const showsPdfInFrame = () =>
  // eslint-disable-next-line old-browsers/no-newer-features -- the name stands in where it is missing
  !isIos() && !isNamed(/Android|Harmony/) && (navigator.pdfViewerEnabled ?? true);

/**
 * Tells the user how to save a file that the page has made, in browsers where that takes an extra
 * step.
 */
export function downloadAdvice(): string | undefined {
  if (isNamed(/wxwork|MicroMessenger|DingTalk|Lark/)) {
    return '企业微信、微信、钉钉和飞书里可能存不下文件。请点右上角的“…”，选择在浏览器中打开，再操作一次。';
  }
  if (!window.isSecureContext && isNamed(/Chrome/)) {
    return '如果浏览器提示下载不安全，请在下载列表中点“保留”，文件才会存下。';
  }
}
