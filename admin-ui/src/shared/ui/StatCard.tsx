import { Box, Card, CardActionArea, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import type { Tone } from '@contract';
import { TONE_COLORS } from '@/shared/theme/palette';

interface Props {
  label: string;
  /** The value is undefined while it loads. */
  value?: number;
  tone?: Tone;
  /** The list that this counts. */
  to?: string;
}

export function StatCard({ label, value, tone = 'neutral', to }: Props) {
  const content = (
    <Box sx={{ px: { xs: 1.25, sm: 2 }, py: { xs: 1, sm: 1.5 } }}>
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ display: 'flex', alignItems: 'center', gap: 0.75 }}
      >
        <Box
          component="span"
          sx={{ flex: '0 0 7px', height: 7, borderRadius: '50%', bgcolor: TONE_COLORS[tone].solid }}
        />
        {label}
      </Typography>
      <Typography sx={{ fontSize: { xs: 20, sm: 24 }, fontWeight: 600, lineHeight: 1.4 }}>
        {value ?? '-'}
      </Typography>
    </Box>
  );
  return (
    <Card>
      {to ? (
        <CardActionArea component={Link} to={to} sx={{ height: '100%' }}>
          {content}
        </CardActionArea>
      ) : (
        content
      )}
    </Card>
  );
}
