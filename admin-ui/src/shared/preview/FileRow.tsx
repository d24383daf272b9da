import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import VisibilityOffOutlined from '@mui/icons-material/VisibilityOffOutlined';
import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { DownloadButton } from '@/shared/files/FileLink';
import type { StoredFile } from '@/shared/files/FileLink';
import { COLORS } from '@/shared/theme/palette';
import { FilePreview } from './FilePreview';

/** A file's name with its preview toggle and download button. */
export function FileRow(props: { file: StoredFile; caption?: string; startsOpen?: boolean }) {
  const { file, caption, startsOpen = false } = props;
  const [previewing, setPreviewing] = useState(startsOpen);
  return (
    <Stack spacing={1.5}>
      <Stack
        direction="row"
        sx={{
          alignItems: 'center',
          flexWrap: 'wrap',
          columnGap: 1,
          px: 1.5,
          py: 0.75,
          borderRadius: 1,
          border: 1,
          borderColor: 'divider',
          bgcolor: COLORS.subtle,
        }}
      >
        <DescriptionOutlined fontSize="small" color="secondary" />
        <Box sx={{ flex: '1 1 150px', py: 0.5 }}>
          {caption && (
            <Typography component="span" color="textSecondary">
              {caption}：
            </Typography>
          )}
          {file.name}
        </Box>
        <Box sx={{ ml: 'auto', whiteSpace: 'nowrap' }}>
          <Button
            size="small"
            aria-expanded={previewing}
            startIcon={previewing ? <VisibilityOffOutlined /> : <VisibilityOutlined />}
            onClick={() => setPreviewing(!previewing)}
            sx={{ mr: 1 }}
          >
            预览
          </Button>
          <DownloadButton {...file} />
        </Box>
      </Stack>
      {previewing && <FilePreview {...file} />}
    </Stack>
  );
}
