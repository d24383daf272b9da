import { Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { COLORS } from '@/shared/theme/palette';
import { Brand } from './Brand';

/** The card in which everything before the sign-in appears. */
export const PublicFrame = ({ children }: { children: ReactNode }) => (
  <Stack
    component="main"
    spacing={2.5}
    sx={{
      minHeight: '100vh',
      '@supports (height: 1dvh)': { minHeight: '100dvh' },
      alignItems: 'center',
      justifyContent: 'center',
      p: 2,
      bgcolor: COLORS.sidebar,
    }}
  >
    <Card sx={{ width: '100%', maxWidth: 400, p: { xs: 3, sm: 4 }, border: 0 }}>
      <Stack spacing={3}>
        <Brand />
        {children}
      </Stack>
    </Card>
    <Typography variant="body2" sx={{ color: COLORS.sidebarText, textAlign: 'center' }}>
      如需技术支持，请联系系统管理员
    </Typography>
  </Stack>
);
