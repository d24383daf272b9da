import InboxOutlined from '@mui/icons-material/InboxOutlined';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';

export const EmptyState = ({ children }: { children: ReactNode }) => (
  <Stack
    spacing={1}
    sx={{ alignItems: 'center', textAlign: 'center', color: 'text.secondary', px: 2, py: 5 }}
  >
    <InboxOutlined sx={{ fontSize: 36, opacity: 0.45 }} />
    <div>{children}</div>
  </Stack>
);
