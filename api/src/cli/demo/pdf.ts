import type { Job } from './workbooks';

// STSong-Light is a standard font that every PDF viewer supplies, so none is embedded.
const FONT =
  '<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H ' +
  '/DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /W [1 95 560] ' +
  '/CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 4 >> /FontDescriptor 6 0 R >>] >>';

const FONT_DESCRIPTOR =
  '<< /Type /FontDescriptor /FontName /STSong-Light /Flags 6 /FontBBox [-25 -254 1000 880] ' +
  '/ItalicAngle 0 /Ascent 880 /Descent -120 /CapHeight 880 /StemV 93 >>';

const text = (x: number, y: number, size: number, words: string) =>
  `BT /F1 ${size} Tf ${x} ${y} Td <${Buffer.from(words, 'utf16le').swap16().toString('hex')}> Tj ET`;

function onePage(drawing: string): Buffer {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    FONT,
    FONT_DESCRIPTOR,
  ];
  let body = '%PDF-1.4\n';
  let offsets = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    offsets += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + offsets + trailer, 'latin1');
}

/** A one-page form with a table of quantities and lines to sign on. */
export function signedForm(title: string, { project, day, lines }: Job): Buffer {
  const rows = [['产品', '数量'], ...lines.map(({ label, quantity }) => [label, `${quantity} 樘`])];
  const table = rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const [x, y] = [60 + column * 238, 650 - row * 30];
      return [`${x} ${y} 238 30 re S`, text(x + 12, y + 10, 12, cell)];
    }),
  );
  return onePage(
    [
      text(297 - title.length * 11, 770, 22, title),
      text(60, 725, 12, `工程名称：${project}`),
      text(60, 702, 12, `日期：${day}`),
      ...table,
      text(60, 600 - rows.length * 30, 12, '经办人：＿＿＿＿＿＿　　　　　签收人：＿＿＿＿＿＿'),
    ].join('\n'),
  );
}
