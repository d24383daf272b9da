import { readFileSync } from 'node:fs';
import { signedForm } from '../../../api/src/cli/demo/pdf';
import { loadedTruck } from '../../../api/src/cli/demo/photo';
import { cuttingSheet } from '../../../api/src/cli/demo/workbooks';

const JOB = {
  project: '滨江花园3号楼',
  day: '2026-03-01',
  lines: [
    { label: '门框', quantity: 10 },
    { label: '门扇', quantity: 10 },
  ],
};

// Real files, in the shape that `setInputFiles` takes.

export const workbook = async (name = '下料单.xlsx', title = '防火门下料单') => ({
  name,
  mimeType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  buffer: await cuttingSheet(title, JOB),
});

export const pdf = (name = '单据.pdf') => ({
  name,
  mimeType: 'application/pdf',
  buffer: signedForm(name, JOB),
});

export const photo = (name = '装车照片.png') => ({
  name,
  mimeType: 'image/png',
  buffer: loadedTruck(6),
});

/** Pastes a picture, which browsers always call `image.png`, while the target has the focus. */
export const pastePicture = (target) =>
  target.evaluate(
    (element, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }),
      );
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...photo().buffer],
  );

/** Clicks, and gives the name and bytes of what the browser saved. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}
