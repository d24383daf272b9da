import { Alert, AlertTitle, Box, Stack } from '@mui/material';
import type { AlertColor } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  severity: AlertColor;
  /** Names the region for screen readers. */
  name: string;
  title: ReactNode;
  text: string;
  /** Who did it, and when. */
  deed?: string;
  /** Buttons. */
  children?: ReactNode;
}

/** Something that stands in an order's way, with the buttons that deal with it. */
export const ActionNotice = ({ severity, name, title, text, deed, children }: Props) => (
  <Alert
    severity={severity}
    role="region"
    aria-label={name}
    sx={{ flexShrink: 0, '& .MuiAlert-message': { flex: 1, overflow: 'visible', minWidth: 0 } }}
  >
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        flexWrap: 'wrap',
        gap: 1,
        '& > .MuiButton-root': { flexGrow: { xs: 1, sm: 0 } },
      }}
    >
      <Box sx={{ flex: '1 1 260px', overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
        <AlertTitle sx={{ fontWeight: 600, mt: 0, mb: 0.25 }}>{title}</AlertTitle>
        <div>{text}</div>
        <Box sx={{ fontSize: 12 }}>{deed}</Box>
      </Box>
      {children}
    </Stack>
  </Alert>
);
