import { LIMITS, characterCount, keysOf } from '../common';

const DOCUMENTS = ['pdf', 'doc', 'docx', 'xls', 'xlsx'];
const PHOTOS = ['jpg', 'jpeg', 'png'];

const PAPERS = [...DOCUMENTS, ...PHOTOS];

/** Phones and chats make these, and some of the staff's browsers cannot show them. */
const OTHER_PICTURES = ['gif', 'bmp', 'webp', 'heic', 'heif', 'avif'];

export const FILE_FIELD = {
  order_file: { label: '普通下料单', extensions: PAPERS },
  sales_file: { label: '销售单', extensions: PAPERS },
  technical_cutting_sheet: { label: '技术下料单', extensions: DOCUMENTS },
  production_sheet: { label: '生产面单', extensions: DOCUMENTS },
  requested_order_file: { label: '申请更换的普通下料单', extensions: PAPERS },
  requested_sales_file: { label: '申请更换的销售单', extensions: PAPERS },
  outbound_file: { label: '出库单', extensions: PAPERS },
  signed_note: { label: '签收单', extensions: [...PHOTOS, 'pdf'] },
  slip: { label: '收款凭证', extensions: [...PHOTOS, 'pdf'] },
  comment_file: {
    label: '附件',
    extensions: [...PAPERS, ...OTHER_PICTURES, 'dwg', 'dxf', 'zip'],
  },
};

export type FileField = keyof typeof FILE_FIELD;
export const FILE_FIELDS = keysOf(FILE_FIELD);

/** The files that the workshop works from. */
export const SHEET_FIELDS = ['order_file', 'technical_cutting_sheet', 'production_sheet'] as const;
export type SheetField = (typeof SHEET_FIELDS)[number];

export const FILE_MESSAGES = {
  orderFileMissing: '请选择普通下料单文件',
  salesFileMissing: '客户订单必须选择销售单文件',
  salesFileMissingOnResubmit: '客户订单必须上传销售单文件',
  technicalSheetMissing: '技术审核通过时必须上传技术下单单',
  productionSheetMissing: '请选择生产面单文件',
  outboundFileMissing: '请上传出库单文件',
  replacementMissing: '请选择新的文件',
  signedNoteMissing: '请上传签收单照片',
  tooMany: `一条留言最多带${LIMITS.commentFiles}个附件`,
  tooLarge: `文件不能超过 ${LIMITS.fileBytes / 1024 / 1024} MB`,
} as const;

export const extensionOf = (name: string): string =>
  /\.([^.]+)$/.exec(name.trim())?.[1]?.toLowerCase() ?? '';

export const isPictureName = (name: string): boolean => PHOTOS.includes(extensionOf(name));

export const CONVERT_PICTURE = '请把它截图，或另存为 jpg 后再上传';

/**
 * Says why a field cannot take a file, or gives undefined if it can. The type is judged by the
 * extension, since real .xls and .doc files often hold other formats.
 */
export function fileProblem(
  field: FileField,
  file: { name: string; size: number },
): string | undefined {
  const { label, extensions } = FILE_FIELD[field];
  const extension = extensionOf(file.name);
  if (!extensions.includes(extension)) {
    const advice =
      extensions.includes('jpg') && OTHER_PICTURES.includes(extension)
        ? `：这是 ${extension.toUpperCase()} 格式的图片，有的电脑和手机打不开。${CONVERT_PICTURE}`
        : `，请上传 ${extensions.join('、')} 文件`;
    return `${label}的文件类型不支持${advice}`;
  }
  if (characterCount(file.name) > LIMITS.name) {
    return `${label}的文件名不能超过${LIMITS.name}个字符`;
  }
  if (file.size === 0) return `${label}是空文件，请重新选择`;
  if (file.size > LIMITS.fileBytes) return label + FILE_MESSAGES.tooLarge;
  return undefined;
}
