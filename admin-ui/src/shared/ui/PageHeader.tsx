import ArrowBack from '@mui/icons-material/ArrowBack';
import { Box, IconButton, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useIsPhone } from './useIsPhone';
import { usePageTitle } from './usePageTitle';

interface Props {
  /** Also names the browser tab. */
  title: string;
  subtitle?: ReactNode;
  /** What the page is for. A phone has no room for it. */
  hint?: string;
  badge?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
}

export function PageHeader({ title, subtitle, hint, badge, back, actions }: Props) {
  usePageTitle(title);
  const isPhone = useIsPhone();
  const note = subtitle ?? (!isPhone && hint);
  return (
    <Stack
      direction="row"
      sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1, mb: { xs: 1, sm: 2 } }}
    >
      {back && (
        <IconButton
          component={Link}
          to={back.to}
          aria-label={back.label}
          title={back.label}
          edge="start"
        >
          <ArrowBack fontSize="small" />
        </IconButton>
      )}
      <Box sx={{ flex: `1 1 ${note || back ? '180px' : 'auto'}`, minWidth: 0 }}>
        <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1.25 }}>
          <Typography variant="h1">{title}</Typography>
          {badge}
        </Stack>
        {note && (
          <Typography variant="body2" color="textSecondary" sx={{ mt: 0.25 }}>
            {note}
          </Typography>
        )}
      </Box>
      {actions && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
          {actions}
        </Stack>
      )}
    </Stack>
  );
}
