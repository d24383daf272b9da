import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Alert, LinearProgress, Stack, Typography } from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import { useState } from 'react';
import type { ProductType } from '@contract';
import { useVerb } from '@/shared/api/verbs';
import { FileButton } from '@/shared/form/FileButton';
import { useJob } from '@/shared/sheets/useJob';
import { Section } from '@/shared/ui/Section';
import { readSheetFile } from '@/spreadsheets';
import { readImport } from '@/spreadsheets/import/read-import';
import type { JobControls } from '@/spreadsheets/job';
import type { ReadFile } from './ImportReview';

interface Props {
  types: ProductType[];
  /** Receives what was read. It is called with no value as soon as another file is chosen. */
  onRead: (file?: ReadFile) => void;
}

/** Reads the file here, then asks the server which of its orders were imported before. */
export function FileStep({ types, onRead }: Props) {
  const importOrders = useVerb('importOrders');
  const { progress, start } = useJob();
  const [chosen, setChosen] = useState<{ name: string; failure?: string }>();
  const isImporting = useIsMutating() > 0;

  function read(file: File) {
    const { name } = file;
    setChosen({ name });
    onRead(undefined);
    const job = async ({ signal }: JobControls) => {
      const sheet = readImport(await readSheetFile(file, signal), types);
      const rows = sheet.checked;
      const dryRun = rows && (await importOrders({ rows, dry_run: true }, { signal }));
      onRead({ sheet, importedBefore: dryRun?.skipped ?? [] });
    };
    start('无法导入', job, (failure) => setChosen({ name, failure }));
  }

  return (
    <Section title="2. 选择文件">
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1.5 }}>
        <FileButton
          variant={chosen ? 'outlined' : 'contained'}
          startIcon={<UploadFileOutlined />}
          disabled={isImporting}
          input={{
            'aria-label': '导入文件',
            accept: '.xlsx,.xls,.csv,.tsv,.txt',
            disabled: isImporting,
          }}
          onFiles={read}
        >
          {chosen ? '重新选择' : '选择文件'}
        </FileButton>
        <Typography color={chosen ? undefined : 'textSecondary'}>
          {chosen?.name ?? '支持 xlsx、xls 和 CSV。先核对，确认后才会导入。'}
        </Typography>
      </Stack>
      {progress && <LinearProgress aria-label="正在核对" />}
      {chosen?.failure && <Alert severity="error">{chosen.failure}</Alert>}
    </Section>
  );
}
