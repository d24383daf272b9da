import { theme } from '@/shared/theme/theme';
import { useIsPhone } from '@/shared/ui/useIsPhone';

interface Props {
  label: string;
  checked: boolean;
  onChange: () => void;
}

const AREA = { display: 'inline-flex', verticalAlign: 'middle', cursor: 'pointer' };
const BOX = {
  width: 16,
  height: 16,
  margin: 2,
  cursor: 'inherit',
  accentColor: theme.palette.primary.main,
};

/** A row's checkbox, which takes a click from some way around. MUI's is a dozen components. */
export function Tick({ label, ...input }: Props) {
  const reach = useIsPhone() ? 12 : 8;
  return (
    <label style={{ ...AREA, padding: reach, margin: -reach }}>
      <input type="checkbox" aria-label={label} style={BOX} {...input} />
    </label>
  );
}
