import { Button } from '@mui/material';
import { useState } from 'react';

/** The first rows of a long list, and a button that shows `step` more while any are left. */
export function useFirst<Row>(rows: Row[], step: number, noun: string, atLeast = 0) {
  const [asked, setCount] = useState(step);
  const count = Math.max(asked, atLeast);
  const more = rows.length > count && (
    <Button fullWidth onClick={() => setCount(count + step)}>
      显示更多（还有 {rows.length - count} {noun}）
    </Button>
  );
  return [rows.slice(0, count), more] as const;
}
