import { useMediaQuery } from '@mui/material';
import { PHONE_QUERY } from '@/shared/theme/theme';

export const useIsPhone = (): boolean => useMediaQuery(PHONE_QUERY, { noSsr: true });
