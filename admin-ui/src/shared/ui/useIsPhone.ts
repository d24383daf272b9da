import { useSyncExternalStore } from 'react';
import { PHONE_WIDTH } from '@/shared/theme/theme';

// Every row of a list asks, so all share one query, where MUI's `useMediaQuery` makes one for each.
const query = window.matchMedia(PHONE_WIDTH);

function subscribe(onChange: () => void) {
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export const useIsPhone = (): boolean => useSyncExternalStore(subscribe, () => query.matches);
