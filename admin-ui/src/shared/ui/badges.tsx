import { Stack } from '@mui/material';
import type { StatusLook, Tone } from '@contract';
import { TONE_COLORS } from '@/shared/theme/palette';

export const Badge = ({ label, tone }: StatusLook) => (
  <span
    style={{
      display: 'inline-block',
      padding: '0 var(--badge-padding, 8px)',
      borderRadius: 6,
      fontSize: 12,
      fontWeight: 500,
      lineHeight: '22px',
      whiteSpace: 'nowrap',
      color: TONE_COLORS[tone].text,
      background: TONE_COLORS[tone].tint,
    }}
  >
    {label}
  </span>
);

export const BadgeList = ({ labels, tone }: { labels: string[]; tone: Tone }) => (
  <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
    {labels.map((label) => (
      <Badge key={label} label={label} tone={tone} />
    ))}
  </Stack>
);

/** Whether a user, product type or robot is switched on. */
export const ActiveBadge = ({ active }: { active: boolean }) => (
  <Badge label={active ? '已启用' : '已停用'} tone={active ? 'success' : 'neutral'} />
);
