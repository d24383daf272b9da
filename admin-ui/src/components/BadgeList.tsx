import { Stack } from '@mui/material';
import type { Tone } from '@contract';
import { Badge } from './StatusBadge';

export const BadgeList = ({ labels, tone }: { labels: string[]; tone: Tone }) => (
  <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
    {labels.map((label) => (
      <Badge key={label} label={label} tone={tone} />
    ))}
  </Stack>
);
