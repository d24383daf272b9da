import MenuIcon from '@mui/icons-material/Menu';
import { Box, Drawer, IconButton, Stack, useMediaQuery } from '@mui/material';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import type { Todos } from '@contract';
import { useTrackOrderList } from '@/domain/orders/listAddress';
import { SubmissionNotices } from '@/features/submissions';
import { useLiveTodos } from '@/features/todos';
import { COLORS } from '@/shared/theme/palette';
import { Brand } from '@/shared/ui/Brand';
import { useTitleCount } from '@/shared/ui/usePageTitle';
import { badgeOf } from './badges';
import { Navigation } from './Navigation';
import { UserMenu } from './UserMenu';
import { useScrollToTop } from './useScrollToTop';
import { WaitingCount } from './WaitingCount';

const SIDEBAR_WIDTH = 188;
const dark = { bgcolor: COLORS.sidebar, color: '#fff', displayPrint: 'none' };
const pinned = { position: 'sticky', top: 0 };

// These two are made once, so that new to-dos do not draw them again.
const sidebarBrand = (
  <Box sx={{ px: 2.25, py: 2 }}>
    <Brand />
  </Box>
);

const sidebarFoot = (
  <Stack sx={{ p: 1, borderTop: '1px solid #ffffff1a' }}>
    <UserMenu />
  </Stack>
);

const Sidebar = ({ todos }: { todos?: Todos }) => (
  <Stack
    component="header"
    sx={{ ...dark, ...pinned, flex: `0 0 ${SIDEBAR_WIDTH}px`, minWidth: 0, height: '100vh' }}
  >
    {sidebarBrand}
    <Navigation todos={todos} />
    {sidebarFoot}
  </Stack>
);

function TopBar({ todos }: { todos?: Todos }) {
  const countId = useId();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <Stack
      component="header"
      direction="row"
      sx={{ ...dark, ...pinned, zIndex: 'appBar', alignItems: 'center', height: 52, px: 0.5 }}
    >
      <IconButton
        color="inherit"
        aria-label="打开菜单"
        aria-describedby={countId}
        onClick={() => setOpen(true)}
        sx={{ gap: 0.5, borderRadius: 1 }}
      >
        <MenuIcon />
        <WaitingCount id={countId} count={badgeOf(todos).count} />
      </IconButton>
      <Box sx={{ flex: 1, pl: 0.5 }}>
        <Brand />
      </Box>
      <UserMenu compact />
      <Drawer
        open={open}
        onClose={close}
        slotProps={{ paper: { 'aria-label': '菜单', sx: { ...dark, width: 248 } } }}
      >
        {sidebarBrand}
        <Navigation todos={todos} onNavigate={close} />
      </Drawer>
    </Stack>
  );
}

/** The frame of every signed-in page: a sidebar, or on a narrow screen a bar with a drawer. */
export function Shell({ children }: { children: ReactNode }) {
  useScrollToTop();
  const todos = useLiveTodos();
  useTitleCount(badgeOf(todos).count);
  useTrackOrderList();
  const isWide = useMediaQuery('(min-width: 1000px)', { noSsr: true });
  return (
    <Stack
      direction={isWide ? 'row' : 'column'}
      sx={{
        minHeight: '100vh',
        '@media print': { display: 'block', minHeight: 0, '& main': { p: 0 } },
      }}
    >
      {isWide ? <Sidebar todos={todos} /> : <TopBar todos={todos} />}
      <Box
        component="main"
        sx={{ flex: 1, minWidth: 0, px: { xs: 1.5, sm: 3 }, py: { xs: 1.5, sm: 2.5 } }}
      >
        <SubmissionNotices sx={{ mb: 2 }} />
        {children}
      </Box>
    </Stack>
  );
}
