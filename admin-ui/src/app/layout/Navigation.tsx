import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import TuneOutlined from '@mui/icons-material/TuneOutlined';
import { Box, ButtonBase, Collapse, Stack } from '@mui/material';
import type { MouseEvent } from 'react';
import { useCanAccessResources, useStore } from 'react-admin';
import { Link, matchPath, useLocation, useNavigate } from 'react-router-dom';
import { todoLink } from '@contract';
import type { Todos } from '@contract';
import { resourceOf } from '@/domain/pages/access';
import type { MenuEntry } from '@/domain/pages/page';
import { COLORS } from '@/shared/theme/palette';
import { PAGES } from '../allFeatures';
import { badgeOf } from './badges';
import { WaitingCount } from './WaitingCount';

const rowStyle = {
  width: '100%',
  justifyContent: 'flex-start',
  gap: 1.25,
  // The rows shrink so that an admin's long menu fits a low screen.
  minHeight: { xs: 46, md: 'clamp(24px, (100vh - 150px) / var(--entries) - 2px, 38px)' },
  mb: 0.25,
  px: 1.5,
  borderRadius: 1,
  font: 'inherit',
  textAlign: 'left',
  color: COLORS.sidebarText,
  '& svg': { fontSize: 19 },
  '&:hover': { bgcolor: '#ffffff12', color: '#fff' },
  '&[aria-current]': { bgcolor: 'primary.main', color: '#fff', fontWeight: 600 },
};

type Entry = MenuEntry & { to: string };

const ENTRIES = PAGES.flatMap(({ path, menu }): Entry[] => (menu ? [{ ...menu, to: path }] : []));
const RESOURCES = ENTRIES.map(({ to }) => resourceOf(to));

interface Props {
  todos?: Todos;
  onNavigate?: () => void;
}

export function Navigation({ todos, onNavigate }: Props) {
  const { canAccess } = useCanAccessResources({ action: 'list', resources: RESOURCES });
  const { pathname } = useLocation();
  const [adminOpen, setAdminOpen] = useStore('menu.adminOpen', true);
  const navigate = useNavigate();
  const opens = (to?: string) => to && canAccess?.[resourceOf(to)];
  const permitted = ENTRIES.filter(
    ({ to, unless }) => opens(to) && (!opens(unless) || badgeOf(todos, to).count > 0),
  );
  const mainEntries = permitted.filter(({ inAdminMenu }) => !inAdminMenu);
  const adminEntries = permitted.filter(({ inAdminMenu }) => inAdminMenu);

  // The longest match wins, so /orders/new does not also light up /orders.
  const [current] = ENTRIES.filter((entry) =>
    matchPath({ path: entry.to, end: false }, pathname),
  ).sort((a, b) => b.to.length - a.to.length);

  /**
   * Clicking the badge opens exactly the rows that it counts, while the entry opens the whole page.
   */
  const badge = ({ to }: Entry) => {
    const { kinds, count } = badgeOf(todos, to);
    const openCounted = (event: MouseEvent) => {
      event.preventDefault();
      void navigate(todoLink(to, kinds));
    };
    return <WaitingCount count={count} onClick={openCounted} />;
  };

  const link = (entry: Entry) => (
    <ButtonBase
      key={entry.to}
      component={Link}
      to={entry.to}
      onClick={onNavigate}
      aria-current={entry === current ? 'page' : undefined}
      sx={rowStyle}
    >
      {entry.icon ? <entry.icon /> : <Box sx={{ width: 19 }} />}
      <Box sx={{ flex: 1 }}>{entry.label}</Box>
      {badge(entry)}
    </ButtonBase>
  );

  return (
    <Box
      component="nav"
      aria-label="主导航"
      sx={{
        flex: 1,
        overflowY: 'auto',
        px: 1,
        py: 0.5,
        '--entries': mainEntries.length + adminEntries.length + 1,
      }}
    >
      {mainEntries.map(link)}
      {adminEntries.length > 0 && (
        <Stack sx={{ mt: 1 }}>
          <ButtonBase
            aria-expanded={adminOpen}
            onClick={() => setAdminOpen(!adminOpen)}
            sx={rowStyle}
          >
            <TuneOutlined />
            <Box sx={{ flex: 1 }}>管理功能</Box>
            {adminOpen ? <ExpandLess /> : <ExpandMore />}
          </ButtonBase>
          <Collapse in={adminOpen}>{adminEntries.map(link)}</Collapse>
        </Stack>
      )}
    </Box>
  );
}
