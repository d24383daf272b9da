import { Alert } from '@mui/material';
import { downloadAdvice } from '@/shared/files/browser';
import { FileLink } from '@/shared/files/FileLink';
import { NoticeList } from '@/shared/ui/NoticeList';
import type { MergeResult, Remark } from '@/spreadsheets/orders/merge-orders';

const remarkItem = ({ file, text }: Remark) => (
  <>
    {file.orderNumber} <FileLink url={file.url} name={file.name} />：{text}
  </>
);

export const MergeReport = ({ mergedCount, sheetCount, skipped, cautions }: MergeResult) => (
  <>
    {mergedCount > 0 ? (
      <Alert severity="success">
        已合并 {mergedCount} 个订单的技术下料单，文件已开始下载。{downloadAdvice()}
      </Alert>
    ) : (
      <Alert severity="error">没有找到有效的技术下料单数据</Alert>
    )}
    {sheetCount > 1 && (
      <Alert severity="info">文件中有 {sheetCount} 个工作表，打印时请选择“整个工作簿”。</Alert>
    )}
    <NoticeList
      severity="error"
      title={`以下 ${skipped.length} 个文件已跳过，不在合并结果中`}
      items={skipped.map(remarkItem)}
    />
    <NoticeList
      severity="warning"
      title={`以下 ${cautions.length} 个文件已合并，下料前请核对原文件`}
      items={cautions.map(remarkItem)}
    />
  </>
);
