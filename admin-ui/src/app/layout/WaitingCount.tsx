import type { CSSProperties, MouseEventHandler } from 'react';
import { TONE_COLORS } from '@/shared/theme/palette';

const pill: CSSProperties = {
  minWidth: 20,
  padding: '0 6px',
  borderRadius: 30,
  fontSize: 12,
  fontWeight: 600,
  lineHeight: '20px',
  textAlign: 'center',
  whiteSpace: 'nowrap',
  background: TONE_COLORS.waiting.tint,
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
    <span {...props} title={`${count} 项待办`} style={pill}>
      {count}
    </span>
  );
