import { Alert, Button, Stack } from '@mui/material';
import { DownloadButton } from '@/shared/files/FileLink';
import type { StoredFile } from '@/shared/files/FileLink';

interface Props {
  file: StoredFile;
  why: string;
  onRetry: () => void;
}

export const PreviewFailure = ({ file, why, onRetry }: Props) => (
  <Alert severity="error">
    无法预览“{file.name}”：{why}
    <Stack direction="row" spacing={1} sx={{ mt: 1 }}>
      <DownloadButton {...file} label="下载文件" />
      <Button size="small" onClick={onRetry}>
        重试
      </Button>
    </Stack>
  </Alert>
);
