import { Box, Stack } from '@mui/material';
import { percentOf } from '@contract';
import { TONE_COLORS } from '@/shared/theme/palette';

interface Props {
  label: string;
  /** Names the bar for screen readers, when the label alone would not. */
  name?: string;
  done: number;
  total: number;
  /** The quantity that awaits approval. It is drawn after `done`, and is not part of it. */
  reserved?: number;
}

const HATCHED = `repeating-linear-gradient(120deg, ${TONE_COLORS.waiting.solid} 0 3px, transparent 3px 6px)`;

export function QuantityBar({ label, name = label, done, total, reserved = 0 }: Props) {
  const percent = percentOf(done, total);
  const fill = TONE_COLORS[done >= total ? 'success' : 'active'].solid;
  return (
    <Box sx={{ minWidth: 104 }}>
      <Stack direction="row" sx={{ justifyContent: 'space-between', gap: 1, fontSize: 12 }}>
        <Box sx={{ color: 'text.secondary' }}>{label}</Box>
        <Box sx={{ whiteSpace: 'nowrap' }}>
          {done} / {total}
        </Box>
      </Stack>
      <Box
        role="progressbar"
        aria-label={name}
        aria-valuenow={percent}

        sx={{
          display: 'flex',
          height: 5,
          mt: 0.25,
          borderRadius: 3,
          overflow: 'hidden',
          bgcolor: 'divider',
        }}
      >
        <div style={{ width: `${percent}%`, background: fill }} />
        <div style={{ width: `${percentOf(reserved, total)}%`, background: HATCHED }} />
      </Box>
      {reserved > 0 && (
        <Box sx={{ fontSize: 12, textAlign: 'right', color: TONE_COLORS.waiting.text }}>
          另有 {reserved} 待审批
        </Box>
      )}
    </Box>
  );
}
