import { execFileSync, spawnSync } from 'node:child_process';
import jsQR from 'jsqr';

export const hasPoppler = !spawnSync('pdftoppm', ['-v']).error;

const run = (program, ...args) => execFileSync(program, args, { maxBuffer: 64 * 1024 * 1024 });

/** Reads the QR code from a picture of the first page, as a phone would from the paper. */
function scan(pdf) {
  const picture = run('pdftoppm', '-gray', '-r', '120', '-l', '1', pdf);
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(picture.toString('latin1', 0, 30));
  const grays = picture.subarray(header.length);
  const rgba = new Uint8ClampedArray(grays.length * 4).map((_, at) => grays[at >> 2]);
  return jsQR(rgba, Number(width), Number(height))?.data;
}

/** Prints the page to a PDF, and reads back its size, its code and each page's unspaced text. */
export async function printOut(page, path) {
  await page.pdf({ path, preferCSSPageSize: true });
  return {
    size: /Page size:.*\((.+)\)/.exec(run('pdfinfo', path).toString())?.[1],
    code: scan(path),
    pages: run('pdftotext', '-raw', path, '-')
      .toString()
      .split('\f')
      .slice(0, -1)
      // Fonts share one glyph between a character and its radical, and the PDF may name either.
      .map((text) =>
        text.replace(/\s/g, '').replace(/[\u2f00-\u2fdf]/g, (one) => one.normalize('NFKC')),
      ),
  };
}
