import compression from 'compression';

/**
 * Compresses only long JSON. A short answer gains less than it costs, and the UI's files are
 * compressed already.
 */
export const compressLists = () =>
  compression({
    threshold: 8 * 1024,
    level: 1,
    filter: (_, response) => String(response.getHeader('Content-Type')).includes('json'),
  });
