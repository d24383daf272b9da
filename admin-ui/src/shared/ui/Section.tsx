import { Card, Stack, Typography } from '@mui/material';
import { useId } from 'react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** Sits at the end of the title's line. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A titled card. Screen readers and tests find it as a region of that name. */
export function Section({ title, aside, children }: Props) {
  const titleId = useId();
  return (
    <Card component="section" aria-labelledby={titleId} sx={{ p: 2, minWidth: 0 }}>
      <Stack
        direction="row"
        sx={{
          alignItems: 'center',
          justifyContent: 'space-between',
          flexWrap: 'wrap',
          gap: 1,
        }}
      >
        <Typography id={titleId} variant="h2">
          {title}
        </Typography>
        {aside}
      </Stack>
      <Stack spacing={1.5} sx={{ '&:not(:empty)': { mt: 1.5 } }}>
        {children}
      </Stack>
    </Card>
  );
}
