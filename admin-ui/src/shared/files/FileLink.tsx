import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button, Link } from '@mui/material';

/** A stored file: its signed address, and its name as uploaded. */
export interface StoredFile {
  url: string;
  name: string;
}

export const storedFile = (url: string | null, name: string | null): StoredFile | undefined =>
  url && name ? { url, name } : undefined;

const downloadProps = ({ url, name }: StoredFile) => ({
  href: `${url}&download=1`,
  download: name,
});

/** A bare name stands within a line of text, where colour alone would not mark it as a link. */
export const FileLink = ({ label, ...file }: StoredFile & { label?: string }) => (
  <Link {...downloadProps(file)} title={label && file.name} underline={label ? 'hover' : 'always'}>
    {label ?? file.name}
  </Link>
);

export const DownloadButton = ({ label = '下载', ...file }: StoredFile & { label?: string }) => (
  <Button size="small" startIcon={<DownloadOutlined />} {...downloadProps(file)}>
    {label}
  </Button>
);
