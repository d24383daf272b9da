import { crc32, deflateSync } from 'node:zlib';

const WIDTH = 640;
const HEIGHT = 400;

function chunk(type: string, data: Buffer): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** A picture of 640 by 400 that is painted in rectangles. */
export function canvas() {
  const rowBytes = 1 + WIDTH * 3;
  const pixels = Buffer.alloc(rowBytes * HEIGHT);
  const paint = (colour: string, left: number, top: number, width: number, height: number) => {
    for (let y = top; y < top + height; y++) {
      const start = y * rowBytes + 1 + left * 3;
      pixels.fill(colour, start, start + width * 3, 'hex');
    }
  };
  const png = () => {
    const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
    header.writeUInt32BE(WIDTH);
    header.writeUInt32BE(HEIGHT, 4);
    return Buffer.concat([
      Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
      chunk('IHDR', header),
      chunk('IDAT', deflateSync(pixels)),
      chunk('IEND', Buffer.alloc(0)),
    ]);
  };
  return { paint, png };
}

/** A PNG of a truck loaded with doors. */
export function loadedTruck(doors: number): Buffer {
  const { paint, png } = canvas();
  const disc = (colour: string, x: number, y: number, radius: number) => {
    for (let dy = -radius; dy <= radius; dy++) {
      const half = Math.round(Math.sqrt(radius ** 2 - dy ** 2));
      paint(colour, x - half, y + dy, 2 * half, 1);
    }
  };

  paint('cfe3f2', 0, 0, WIDTH, 320);
  paint('8d9399', 0, 320, WIDTH, 80);
  paint('39434d', 50, 275, 540, 22);
  paint('2563a8', 470, 165, 120, 110);
  paint('e6f1fa', 520, 180, 58, 42);
  for (let door = 0; door < Math.min(doors, 7); door++) {
    paint('9c3b2e', 58 + door * 58, 135, 52, 140);
    paint('dfe8ee', 68 + door * 58, 150, 14, 44);
    paint('d8c690', 96 + door * 58, 208, 10, 4);
  }
  for (const x of [130, 210, 525]) {
    disc('1d2227', x, 310, 32);
    disc('aab2b9', x, 310, 13);
  }

  return png();
}
