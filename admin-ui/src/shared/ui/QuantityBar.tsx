import { percentOf } from '@contract';
import { COLORS, TONE_COLORS } from '@/shared/theme/palette';

interface Props {
  label: string;
  /** Names the bar for screen readers, when the label alone would not. */
  name?: string;
  done: number;
  total: number;
  /** The quantity that awaits approval. It is drawn after `done`, and is not part of it. */
  reserved?: number;
}

const TRACK = {
  display: 'flex',
  height: 5,
  marginTop: 2,
  borderRadius: 18,
  overflow: 'hidden',
  background: COLORS.line,
};

const HATCHED = `repeating-linear-gradient(120deg, ${TONE_COLORS.waiting.solid} 0 3px, transparent 3px 6px)`;

export function QuantityBar({ label, name = label, done, total, reserved = 0 }: Props) {
  const percent = percentOf(done, total);
  const fill = TONE_COLORS[done >= total ? 'success' : 'active'].solid;
  return (
    <div style={{ minWidth: 104 }}>
      <div style={{ display: 'flex', justifyContent: 'space-between', gap: 8, fontSize: 12 }}>
        <div style={{ color: COLORS.muted }}>{label}</div>
        <div style={{ whiteSpace: 'nowrap' }}>
          {done} / {total}
        </div>
      </div>
      <div role="progressbar" aria-label={name} aria-valuenow={percent} style={TRACK}>
        <div style={{ width: `${percent}%`, background: fill }} />
        <div style={{ width: `${percentOf(reserved, total)}%`, background: HATCHED }} />
      </div>
      {reserved > 0 && (
        <div style={{ fontSize: 12, textAlign: 'right', color: TONE_COLORS.waiting.text }}>
          另有 {reserved} 待审批
        </div>
      )}
    </div>
  );
}
