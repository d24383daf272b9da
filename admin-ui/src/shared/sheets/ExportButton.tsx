import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Button, CircularProgress } from '@mui/material';
import { useNotify } from 'react-admin';
import { useNotifySaved } from '@/shared/files/useNotifySaved';
import type { TableContent } from '@/spreadsheets';
import type { JobControls } from '@/spreadsheets/job';
import { grouped } from '@/spreadsheets/refusals';
import { downloadTable, downloadTables } from './downloadTable';
import { useJob } from './useJob';

type Workbook = TableContent & { fileName: string };

/** Workbooks that must stay apart. They are saved in one zip file, and counted in place of rows. */
interface Bundle {
  fileName: string;
  workbooks: Workbook[];
}

interface Props {
  /** The words that follow the number of rows, such as 个订单. */
  counted: string;
  gather: (controls: JobControls) => Promise<Workbook | Bundle>;
}

/** Gathers a table and saves it as a workbook, with progress and a way to cancel. */
export function ExportButton({ counted, gather }: Props) {
  const notify = useNotify();
  const notifySaved = useNotifySaved();
  const { progress, start, cancel } = useJob();

  async function save(controls: JobControls) {
    const { fileName, ...content } = await gather(controls);
    const isBundle = 'workbooks' in content;
    const count = (isBundle ? content.workbooks : content.rows).length;
    if (count === 0) return notify('没有数据可导出', { type: 'warning' });
    if (isBundle) await downloadTables(fileName, content.workbooks, controls.signal);
    else await downloadTable(fileName, content, controls.signal);
    notifySaved(`已导出 ${grouped(count)} ${counted}`);
  }

  if (progress) {
    const icon = <CircularProgress size={16} aria-label="正在导出" />;
    return (
      // The second click of a double click must not cancel what the first began.
      <Button variant="outlined" startIcon={icon} onClick={({ detail }) => detail < 2 && cancel()}>
        取消导出{progress.total > 0 && `（${progress.done}/${progress.total}）`}
      </Button>
    );
  }
  return (
    <Button
      variant="outlined"
      startIcon={<FileDownloadOutlined />}
      onClick={() => start('导出失败', save, (text) => notify(text, { type: 'error' }))}
    >
      导出 Excel
    </Button>
  );
}
