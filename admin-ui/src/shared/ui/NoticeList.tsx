import { Alert, AlertTitle, Box } from '@mui/material';
import type { AlertColor } from '@mui/material';
import type { ReactNode } from 'react';

interface ListProps {
  severity: AlertColor;
  title: string;
  items: ReactNode[];
}

/** A titled list, or nothing when it has no items. */
export function NoticeList({ severity, title, items }: ListProps) {
  if (items.length === 0) return null;
  return (
    <Alert severity={severity}>
      <AlertTitle>{title}</AlertTitle>
      <Box
        component="ul"
        sx={{ m: 0, pl: 2.5, overflowWrap: 'anywhere', '& li + li': { mt: 0.5 } }}
      >
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </Box>
    </Alert>
  );
}
