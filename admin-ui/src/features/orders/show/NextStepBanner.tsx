import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Tone } from '@contract';
import { TONE_COLORS } from '@/shared/theme/palette';

interface Props {
  tone: Tone;
  headline: string;
  lines: (string | undefined | false)[];
  children?: ReactNode;
}

export const NextStepBanner = ({ tone, headline, lines, children }: Props) => (
  <Stack
    component="section"
    aria-label="下一步"
    direction="row"
    sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1.5, p: 2, bgcolor: TONE_COLORS[tone].tint }}
  >
    <Box sx={{ flex: '1 1 280px' }}>
      <Typography variant="h6" component="h2" sx={{ color: TONE_COLORS[tone].text }}>
        {headline}
      </Typography>
      {lines.filter(Boolean).map((line, index) => (
        <Typography key={index} variant="body2" sx={{ mt: 0.25, whiteSpace: 'pre-line' }}>
          {line}
        </Typography>
      ))}
    </Box>
    <Stack
      direction="row"
      sx={{
        flexWrap: 'wrap',
        gap: 1,
        flexGrow: { xs: 1, sm: 0 },
        '& > *': { flexGrow: 1 },
        '&:empty': { display: 'none' },
      }}
    >
      {children}
    </Stack>
  </Stack>
);
