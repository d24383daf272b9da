import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button } from '@mui/material';
import { useNotify } from 'react-admin';
import type { ProductType } from '@contract';
import { useNotifySaved } from '@/shared/files/useNotifySaved';
import { downloadTable } from '@/shared/sheets/downloadTable';
import { useJob } from '@/shared/sheets/useJob';
import { Section } from '@/shared/ui/Section';
import { importTemplate, instructions } from '@/spreadsheets/import/template';
import type { JobControls } from '@/spreadsheets/job';

export function TemplateStep({ types }: { types: ProductType[] }) {
  const notify = useNotify();
  const notifySaved = useNotifySaved();
  const { progress, start } = useJob();
  const save = ({ signal }: JobControls) =>
    downloadTable('在制订单导入模板.xlsx', importTemplate(types), signal).then(() =>
      notifySaved('已导出模板'),
    );
  return (
    <Section
      title="1. 填写模板"
      aside={
        <Button
          variant="outlined"
          startIcon={<FileDownloadOutlined />}
          loading={Boolean(progress)}
          loadingPosition="start"
          onClick={() => start('下载模板失败', save, (text) => notify(text, { type: 'error' }))}
        >
          下载模板
        </Button>
      }
    >
      <Box component="ul" sx={{ m: 0, pl: 2.5, color: 'text.secondary', lineHeight: 1.7 }}>
        {instructions(types).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </Box>
    </Section>
  );
}
