import { Button } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  /** Its accessible name, which also says which building it fills. */
  name: string;
  count: number;
  room: number;
  onChange: (isAll: boolean) => void;
  children: ReactNode;
}

/** One tap picks all that a building has room for, and a second tap clears it. */
export function AllButton({ name, count, room, onChange, children }: Props) {
  const isAll = count > 0 && count >= room;
  return (
    <Button
      size="small"
      variant={isAll ? 'contained' : 'outlined'}
      aria-label={name}
      aria-pressed={isAll || (count > 0 && 'mixed')}
      onClick={() => onChange(!isAll)}
      sx={{ flexGrow: { xs: 1, sm: 0 }, minWidth: 104 }}
    >
      {children}
    </Button>
  );
}
