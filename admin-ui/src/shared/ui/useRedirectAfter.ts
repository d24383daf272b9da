import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';

/** Moves on once a notice has had time to be read, unless the user leaves first. */
export function useRedirectAfter(delayMs: number, to: string): void {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => void navigate(to, { replace: true }), delayMs);
    return () => clearTimeout(timer);
  }, [navigate, delayMs, to]);
}
