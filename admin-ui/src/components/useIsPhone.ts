import { useMediaQuery } from '@mui/material';
import { PHONE_QUERY } from '../app/theme';

export const useIsPhone = (): boolean => useMediaQuery(PHONE_QUERY, { noSsr: true });
