import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import TuneOutlined from '@mui/icons-material/TuneOutlined';
import { Box, ButtonBase, Collapse, Stack } from '@mui/material';
import { useCanAccessResources, useStore } from 'react-admin';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { sumBy } from '@contract';
import type { Todos } from '@contract';
import { COLORS } from '@/shared/theme/palette';
import { ADMIN_MENU, MAIN_MENU } from './menu';
import type { MenuEntry } from './menu';
import { WaitingCount } from './WaitingCount';

const rowStyle = {
  width: '100%',
  justifyContent: 'flex-start',
  gap: 1.25,
  // An admin's many entries close up to fit a low screen.
  minHeight: { xs: 46, md: 'clamp(26px, (100vh - 192px) / 18, 38px)' },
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

const waitingBehind = ({ duties }: MenuEntry, todos?: Todos) =>
  sumBy(todos?.groups ?? [], ({ kind, count }) => (duties?.includes(kind) ? count : 0));

const resourceOf = ({ to }: MenuEntry) => to.slice(1);
const ENTRIES = [...MAIN_MENU, ...ADMIN_MENU];
const RESOURCES = ENTRIES.map(resourceOf);

interface Props {
  todos?: Todos;
  onNavigate?: () => void;
}

export function Navigation({ todos, onNavigate }: Props) {
  const { canAccess } = useCanAccessResources({ action: 'list', resources: RESOURCES });
  const { pathname } = useLocation();
  const [adminOpen, setAdminOpen] = useStore('menu.adminOpen', true);
  const permitted = (entries: MenuEntry[]) =>
    entries.filter((entry) => canAccess?.[resourceOf(entry)]);
  const adminEntries = permitted(ADMIN_MENU);

  // The longest match wins, so /orders/new does not also light up /orders.
  const [current] = ENTRIES.filter((entry) =>
    matchPath({ path: entry.to, end: false }, pathname),
  ).sort((a, b) => b.to.length - a.to.length);

  const link = (entry: MenuEntry) => (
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
      <WaitingCount count={waitingBehind(entry, todos)} />
    </ButtonBase>
  );

  return (
    <Box component="nav" aria-label="主导航" sx={{ flex: 1, overflowY: 'auto', px: 1, py: 0.5 }}>
      {permitted(MAIN_MENU).map(link)}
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
