import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useNotify } from 'react-admin';
import { useNotifySaved } from '@/shared/files/useNotifySaved';
import { downloadTable } from '@/shared/sheets/downloadTable';
import { useJob } from '@/shared/sheets/useJob';
import type { ImportContext } from '@/spreadsheets/import/context';
import { importTemplate, TEMPLATE_NAME } from '@/spreadsheets/import/template';
import type { JobControls } from '@/spreadsheets/job';

export function TemplateButton({ types, roles }: Omit<ImportContext, 'answers'>) {
  const notify = useNotify();
  const notifySaved = useNotifySaved();
  const { progress, start } = useJob();
  const save = ({ signal }: JobControls) =>
    downloadTable(TEMPLATE_NAME, importTemplate(types, roles), signal).then(() =>
      notifySaved('已导出模板'),
    );
  return (
    <Button
      variant="outlined"
      startIcon={<FileDownloadOutlined />}
      loading={Boolean(progress)}
      loadingPosition="start"
      onClick={() => start('下载模板失败', save, (text) => notify(text, { type: 'error' }))}
    >
      下载模板
    </Button>
  );
}
