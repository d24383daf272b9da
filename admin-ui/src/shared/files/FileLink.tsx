import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button, Link } from '@mui/material';
import { useNotify } from 'react-admin';
import { errorMessage } from '@/shared/api/errors';
import { request } from '@/shared/api/http';

/** A stored file: its signed address, and its name as uploaded. */
export interface StoredFile {
  url: string;
  name: string;
}

export const storedFile = (url: string | null, name: string | null): StoredFile | undefined =>
  url && name ? { url, name } : undefined;

/** A browser says only that a download failed, so the page asks the server why. */
export async function checkDownload({ url }: StoredFile): Promise<void> {
  if (!(await fetch(url, { method: 'HEAD' })).ok) await request(url, { anonymous: true });
}

export const downloadOf = ({ url, name }: StoredFile) => ({
  href: `${url}&download=1`,
  download: name,
});

function useDownload(file: StoredFile) {
  const notify = useNotify();
  const onClick = () =>
    void checkDownload(file).catch((error) =>
      notify(errorMessage(error, '下载失败'), { type: 'error' }),
    );
  return { ...downloadOf(file), onClick };
}

/**
 * A link that is only a file name sits within a line of text, where colour alone would not mark it
 * as a link.
 */
export const FileLink = ({ label, ...file }: StoredFile & { label?: string }) => (
  <Link {...useDownload(file)} title={label && file.name} underline={label ? 'hover' : 'always'}>
    {label ?? file.name}
  </Link>
);

export const DownloadButton = ({ label = '下载', ...file }: StoredFile & { label?: string }) => (
  <Button size="small" startIcon={<DownloadOutlined />} {...useDownload(file)}>
    {label}
  </Button>
);
