import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export const Difference = (props: { label: string; before: string; after: ReactNode }) => (
  <div style={{ whiteSpace: 'pre-line' }}>
    {props.label}：
    <Box component={props.before ? 'del' : 'span'} sx={{ color: 'text.secondary' }}>
      {props.before || '无'}
    </Box>{' '}
    <Box component="span" sx={{ display: 'inline-block' }}>
      → {props.after || '无'}
    </Box>
  </div>
);
