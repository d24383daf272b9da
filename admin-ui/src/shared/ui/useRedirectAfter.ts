import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router-dom';

/** Moves on once a notice has had time to be read, unless the user leaves first. */
export function useRedirectAfter(delayMs: number, to: string, state?: object): void {
  const navigate = useNavigate();
  const go = useEffectEvent(() => void navigate(to, { replace: true, state }));
  useEffect(() => {
    const timer = setTimeout(() => go(), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs, to]);
}
