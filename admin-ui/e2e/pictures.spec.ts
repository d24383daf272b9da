import { pdf, photo, workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { makeOld } from './support/old-browser';
import { button, dialog, expectMessage, fileField, findInQueue } from './support/screen';

const ANDROID = { ...PHONE, userAgent: 'Mozilla/5.0 (Linux; Android 10) Chrome/86.0 Mobile' };

/** Pastes or drops a file, as it comes from a chat. */
const bring = (target, how, { name, mimeType, buffer }) =>
  target.evaluate(
    (element, [type, fileName, mime, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], fileName, { type: mime }));
      element.dispatchEvent(
        type === 'paste'
          ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
          : new DragEvent(type, { dataTransfer: data, bubbles: true, cancelable: true }),
      );
    },
    [how, name, mimeType, [...buffer]],
  );

/** 4000 × 3000 pixels, red on the left, with the EXIF mark that says to turn them clockwise. */
async function sidewaysPhoto(page) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 2000, 3000);
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(dataUrl.split(',')[1], 'base64');
  const exif =
    'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000';
  const buffer = Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, 'hex'), jpeg.subarray(2)]);
  return { name: '横拍.jpg', mimeType: 'image/jpeg', buffer };
}

/** Page N is N × 100 points wide, and has nothing on it but Chinese in a font that is not embedded. */
function longPdf(pages, encoding = 'UniGB-UCS2-H') {
  const numbers = Array.from({ length: pages }, (_, index) => index + 1);
  const page = (n) =>
    `${100 + n} 0 obj\n<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${n * 100} 100] /Contents 99 0 R ` +
    '/Resources << /Font << /F1 5 0 R >> >> >>\nendobj\n';
  const words = 'BT /F1 30 Tf 5 40 Td <9632706b95e8> Tj ET';
  const body = pdf()
    .buffer.toString('latin1')
    .replace(
      '[3 0 R] /Count 1',
      `[${numbers.map((n) => `${100 + n} 0 R`).join(' ')}] /Count ${pages}`,
    )
    .replace('UniGB-UCS2-H', encoding)
    .replace(
      'xref\n',
      `99 0 obj\n<< /Length ${words.length} >>\nstream\n${words}\nendstream\nendobj\n${numbers.map(page).join('')}xref\n`,
    );
  return { ...pdf('长单.pdf'), buffer: Buffer.from(body, 'latin1') };
}

/** Draws a picture at 100 × 100, and gives the red of each pixel. */
const redsOf = (picture) =>
  picture.evaluate(async (element) => {
    await element.decode();
    const context = document.createElement('canvas').getContext('2d');
    context.drawImage(element, 0, 0, 100, 100);
    return [...context.getImageData(0, 0, 100, 100).data].filter((_, index) => index % 4 === 0);
  });

const widthOf = async (picture) => (await picture.boundingBox()).width;

async function openDocument(api, signIn, file, options?) {
  const order = await api.createOrder('看图雅苑', { status: 'in_production' });
  await api.receive(order, { door_frame: 1 });
  await api.askToShip(order, { door_frame: 1 }, file);
  const page = await signIn('finance', `/orders/${order.id}?tab=batches`, options);
  return { page, open: () => button(page, '查看出库单').click(), viewer: dialog(page, '出库单') };
}

test('over plain HTTP, a pasted photo serves as both files, and a drop goes where it is aimed', async ({
  signIn,
}) => {
  const page = await signIn('order_clerk', '/orders/new', { overLan: true });
  const box = (label) => fileField(page, label).locator('..');
  const note = page.getByText('只有能查看金额的人和技术员可以打开');
  await expect(box('普通下料单')).toBeVisible();
  await bring(page.locator('body'), 'paste', photo('image.png'));
  await expect(box('普通下料单')).toContainText('截图.png');
  await button(page, '与普通下料单用同一份').click();
  await expect(box('销售单')).toContainText('截图.png');
  await expect(note).toBeVisible();

  await bring(fileField(page, '普通下料单'), 'drop', photo('重拍.png'));
  await expect(box('销售单')).toContainText('重拍.png');
  await bring(fileField(page, '销售单'), 'drop', pdf('报价.pdf'));
  await expect(box('销售单')).toContainText('报价.pdf');
  await expect(box('普通下料单')).toContainText('重拍.png');
  await expect(note).toBeHidden();

  await fileField(page, '普通下料单').setInputFiles(photo('IMG_1.HEIC'));
  await expect(page.getByText('这是 HEIC 格式的图片')).toBeVisible();
  await fileField(page, '普通下料单').setInputFiles({
    ...photo('假.png'),
    buffer: Buffer.from('?'),
  });
  await expectMessage(page, '这张图片打不开');
});

test('a sideways photo of 12 megapixels is upright for the technician, and the wheel zooms it', async ({
  api,
  page: blank,
  signIn,
}) => {
  const paper = await sidewaysPhoto(blank);
  const files = { order_file: paper, sales_file: paper };
  await api.createOrder('横拍门业', { order_type: 'customer', amount: '3000', ...files });
  const page = await signIn('technician', '/admin/orders/review');
  await button(await findInQueue(page, '横拍门业'), '审阅').click();
  const picture = page.getByRole('dialog').getByRole('img', { name: '横拍.jpg' });
  await expect(picture).toHaveJSProperty('naturalWidth', 3000);
  await expect(picture).toHaveJSProperty('naturalHeight', 4000);
  const reds = await redsOf(picture);
  expect([reds[1010], reds[1090], reds[9010], reds[9090]].map((red) => red > 200)).toEqual([
    true,
    true,
    false,
    false,
  ]);

  const fitted = await widthOf(picture);
  await picture.hover();
  await page.mouse.wheel(0, -100);
  await expect.poll(() => widthOf(picture)).toBeGreaterThan(fitted * 1.1);
  await button(page, '显示整页').click();
  await expect.poll(() => widthOf(picture)).toBeCloseTo(fitted);
});

test('an old phone reads a long Chinese PDF a page at a time, and pinches it', async ({
  api,
  signIn,
}) => {
  const { page, open, viewer } = await openDocument(api, signIn, longPdf(60), ANDROID);
  const stripped = await makeOld(page);
  await open();
  const sheet = (number) => viewer.getByRole('img', { name: `长单.pdf 第 ${number} 页` });
  await expect(sheet(1)).toBeVisible();
  expect(Math.min(...(await redsOf(sheet(1))))).toBeLessThan(128);
  expect(stripped.workers).toBe(1);

  await viewer.getByLabel('页码').selectOption('59');
  await button(viewer, '上一页').click();
  await viewer.getByLabel('页码').selectOption('2');
  await expect(sheet(2)).toBeVisible();
  expect(await sheet(2).evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(
    4000,
  );
  await expect(viewer.getByRole('alert')).toHaveCount(0);

  const { x, y, width, height } = await sheet(2).boundingBox();
  const session = await page.context().newCDPSession(page);
  const fingers = (type, apart) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [-1, 1].map((side) => ({
        x: x + width / 2 + side * apart,
        y: y + height / 2,
        id: side + 1,
      })),
    });
  await fingers('touchStart', 20);
  for (const apart of [40, 60, 80]) await fingers('touchMove', apart);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => widthOf(sheet(2))).toBeGreaterThan(width * 1.5);
});

test('a phone says so when a PDF is damaged, or some of its text cannot be drawn', async ({
  api,
  signIn,
}) => {
  const damaged = await openDocument(
    api,
    signIn,
    { ...(await workbook()), name: '坏.pdf' },
    ANDROID,
  );
  await damaged.open();
  await expectMessage(damaged.viewer, '无法预览“坏.pdf”：文件已损坏');
  await expect(damaged.viewer.getByRole('link', { name: '下载文件' })).toBeVisible();

  const foreign = await openDocument(api, signIn, longPdf(1, 'UniKS-UCS2-H'), {
    ...ANDROID,
    overLan: true,
  });
  await foreign.open();
  await expectMessage(foreign.viewer, '有些文字没能显示');
});
