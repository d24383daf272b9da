import { FILE_FIELD, REUSED_FROM, isPriced, reuseProblem } from '@contract';
import type { LaterSheet } from '@contract';
import { requireUpload } from '@api/files/upload';
import type { Uploads } from '@api/files/upload';
import type { OrderRecord } from '@api/order-core/read/order-record';
import type { NewFile } from '@api/order-core/write/order-write';
import { badField } from '@api/platform/refusal';

function earlierSheet(record: OrderRecord, field: LaterSheet): NewFile {
  const file = record.file(REUSED_FROM[field]);
  const problem = reuseProblem(field, {
    name: file?.name ?? null,
    isPriced: file && isPriced(file, record.files),
  });
  if (problem || !file) throw badField('reuse_sheet', problem ?? '');
  return file;
}

/**
 * Checks at once that a request brings a file or asks to reuse the earlier sheet. The function that
 * it returns gives the sheet, once the order is locked.
 */
export function laterSheet(
  field: LaterSheet,
  { reuse_sheet }: { reuse_sheet?: boolean },
  uploads: Uploads,
  missing: string,
): (record: OrderRecord) => NewFile {
  if (!reuse_sheet) {
    const upload = requireUpload(uploads, field, missing);
    return () => upload;
  }
  if (uploads[field])
    throw badField('reuse_sheet', `沿用和上传${FILE_FIELD[field].label}只能选一种`);
  return (record) => earlierSheet(record, field);
}
