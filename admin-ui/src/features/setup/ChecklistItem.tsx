import CheckCircle from '@mui/icons-material/CheckCircle';
import RadioButtonUnchecked from '@mui/icons-material/RadioButtonUnchecked';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

export interface Item {
  title: string;
  done: boolean;
  /** Says why the item is ticked, or what is left to do. */
  lines: string[];
  action?: ReactNode;
}

export const ChecklistItem = ({ title, done, lines, action }: Item) => (
  <Stack
    component="li"
    direction="row"
    sx={{ gap: 1.5, py: done ? 1 : 1.5, borderTop: 1, borderColor: 'divider' }}
  >
    {done ? (
      <CheckCircle color="success" titleAccess="已完成" />
    ) : (
      <RadioButtonUnchecked color="disabled" titleAccess="未完成" />
    )}
    <Stack
      direction="row"
      sx={{ flex: 1, minWidth: 0, flexWrap: 'wrap', alignItems: 'center', gap: 1 }}
    >
      <Box
        sx={{
          flex: '1 1 260px',
          minWidth: 0,
          ...(done && {
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'baseline',
            columnGap: 1.5,
          }),
        }}
      >
        <Typography component="h3" sx={{ fontWeight: 500, lineHeight: '24px' }}>
          {title}
        </Typography>
        {lines.map((line) => (
          <Typography key={line} variant="body2" color="textSecondary">
            {line}
          </Typography>
        ))}
      </Box>
      {action}
    </Stack>
  </Stack>
);
