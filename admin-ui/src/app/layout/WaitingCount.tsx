import { Box } from '@mui/material';
import type { MouseEventHandler } from 'react';
import { TONE_COLORS } from '@/shared/theme/palette';

const pill = {
  minWidth: 20,
  px: 0.75,
  borderRadius: 5,
  fontSize: 12,
  fontWeight: 600,
  lineHeight: '20px',
  textAlign: 'center',
  whiteSpace: 'nowrap',
  bgcolor: TONE_COLORS.waiting.tint,
  color: TONE_COLORS.waiting.text,
};

interface Props {
  count: number;
  id?: string;
  onClick?: MouseEventHandler;
}

/** Shows the number of to-dos on a menu control, unless that is 0. */
export const WaitingCount = ({ count, ...props }: Props) =>
  count > 0 && (
    <Box {...props} component="span" title={`${count} 项待办`} sx={pill}>
      {count}
    </Box>
  );
