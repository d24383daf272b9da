import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import type { OrderEvent, ReplaceableField } from '@contract';
import { FileRow } from '@/shared/preview/FileRow';
import { describeDeed } from '@/shared/text/describe';
import { Badge } from '@/shared/ui/badges';

/** Who brought in a file's current version and why, and the versions before it. */
export function FileVersions({ events, field }: { events: OrderEvent[]; field: ReplaceableField }) {
  const [open, setOpen] = useState(false);
  const versions = events.flatMap((event) =>
    event.files.filter((file) => file.field === field).map((file) => ({ file, event })),
  );
  const earlier = versions.filter(({ file }) => file.superseded).reverse();
  const current = versions.find(({ file }) => !file.superseded)?.event;
  if (earlier.length === 0) return null;

  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1 }}>
        <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 260px' }}>
          {current && `当前版本：${describeDeed(current.actor, current.created_at)}`}
          {current?.notes && ` · ${current.notes}`}
        </Typography>
        <Button
          size="small"
          aria-expanded={open}
          endIcon={open ? <ExpandLess /> : <ExpandMore />}
          onClick={() => setOpen(!open)}
        >
          历史版本（{earlier.length}）
        </Button>
      </Stack>
      {open && (
        <Stack component="ul" aria-label="历史版本" spacing={1.5} sx={{ p: 0, listStyle: 'none' }}>
          {earlier.map(({ file, event }) => (
            <li key={event.id}>
              <Box sx={{ mb: 0.5, fontSize: 13, color: 'text.secondary' }}>
                <Badge label="已替换" tone="neutral" />{' '}
                {describeDeed(event.actor, event.created_at)} 上传
              </Box>
              <FileRow file={file} />
            </li>
          ))}
        </Stack>
      )}
    </>
  );
}
