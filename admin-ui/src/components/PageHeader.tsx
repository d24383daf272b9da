import ArrowBack from '@mui/icons-material/ArrowBack';
import { Box, IconButton, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePageTitle } from './usePageTitle';

interface Props {
  /** Also names the browser tab. */
  title: string;
  subtitle?: ReactNode;
  badge?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
}

export function PageHeader({ title, subtitle, badge, back, actions }: Props) {
  usePageTitle(title);
  return (
    <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1, mb: 2 }}>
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
      <Box sx={{ flex: '1 1 180px', minWidth: 0 }}>
        <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1.25 }}>
          <Typography variant="h1">{title}</Typography>
          {badge}
        </Stack>
        {subtitle && (
          <Typography variant="body2" color="textSecondary" sx={{ mt: 0.25 }}>
            {subtitle}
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
