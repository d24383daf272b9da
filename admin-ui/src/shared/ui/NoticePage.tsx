import { Box, Button, Stack, Typography } from '@mui/material';
import type { SvgIconProps } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePageTitle } from './usePageTitle';

interface Props {
  icon: ComponentType<SvgIconProps>;
  title: string;
  children?: ReactNode;
  /** The button that leads away from the page. By default it is a link to the home page. */
  action?: ReactNode;
}

/** A page that only says why there is nothing to show. */
export function NoticePage({ icon: Icon, title, children, action }: Props) {
  usePageTitle(title);
  return (
    <Stack spacing={2} sx={{ alignItems: 'center', textAlign: 'center', px: 2, py: 10 }}>
      <Icon sx={{ fontSize: 48, color: 'text.secondary', opacity: 0.6 }} />
      <Typography variant="h1">{title}</Typography>
      <Box sx={{ color: 'text.secondary', '& p': { mt: 0 } }}>{children}</Box>
      {action ?? (
        <Button component={Link} to="/" variant="contained">
          返回首页
        </Button>
      )}
    </Stack>
  );
}
