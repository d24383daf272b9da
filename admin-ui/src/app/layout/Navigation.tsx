import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import TuneOutlined from '@mui/icons-material/TuneOutlined';
import { Box, Collapse } from '@mui/material';
import type { MouseEvent, ReactNode } from 'react';
import { useCanAccessResources, useStore } from 'react-admin';
import { Link, matchPath, useLocation, useNavigate } from 'react-router-dom';
import { todoLink } from '@contract';
import type { Todos } from '@contract';
import { resourceOf } from '@/domain/pages/access';
import type { MenuEntry } from '@/domain/pages/page';
import { COLORS } from '@/shared/theme/palette';
import { FOCUS_RING } from '@/shared/theme/theme';
import { PAGES } from '../allFeatures';
import { badgeOf } from './badges';
import { WaitingCount } from './WaitingCount';

const rowStyle = {
  display: 'flex',
  alignItems: 'center',
  width: '100%',
  gap: 1.25,
  // The rows shrink so that an admin's long menu fits a low screen.
  minHeight: { xs: 46, md: 'clamp(24px, (100vh - 150px) / var(--entries) - 2px, 38px)' },
  mb: 0.25,
  px: 1.5,
  py: 0,
  border: 0,
  borderRadius: 1,
  background: 'none',
  cursor: 'pointer',
  userSelect: 'none',
  textDecoration: 'none',
  WebkitTapHighlightColor: 'transparent',
  font: 'inherit',
  textAlign: 'left',
  color: COLORS.sidebarText,
  '& svg': { fontSize: 19 },
  '@supports selector(:focus-visible)': { '&:focus-visible': FOCUS_RING },
  '&:hover': { bgcolor: '#ffffff12', color: '#fff' },
  '&[aria-current]': { bgcolor: 'primary.main', color: '#fff', fontWeight: 600 },
};

const menuStyle = { flex: 1, overflowY: 'auto', px: 1, py: 0.5, '& a, & button': rowStyle };

type Entry = MenuEntry & { to: string; face: ReactNode };

/** An entry's icon and label are made once, so that a new count does not draw them again. */
const faceOf = ({ icon: Icon, label }: MenuEntry) => (
  <>
    {Icon ? <Icon /> : <span style={{ width: 19 }} />}
    <span style={{ flex: 1 }}>{label}</span>
  </>
);

const ADMIN_FACE = faceOf({ icon: TuneOutlined, label: '管理功能' });
const ENTRIES = PAGES.flatMap(({ path, menu }): Entry[] =>
  menu ? [{ ...menu, to: path, face: faceOf(menu) }] : [],
);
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
    <Link
      key={entry.to}
      to={entry.to}
      onClick={onNavigate}
      aria-current={entry === current ? 'page' : undefined}
    >
      {entry.face}
      {badge(entry)}
    </Link>
  );

  return (
    <Box
      component="nav"
      aria-label="主导航"
      sx={{ ...menuStyle, '--entries': mainEntries.length + adminEntries.length + 1 }}
    >
      {mainEntries.map(link)}
      {adminEntries.length > 0 && (
        <div style={{ marginTop: 8 }}>
          <button type="button" aria-expanded={adminOpen} onClick={() => setAdminOpen(!adminOpen)}>
            {ADMIN_FACE}
            {adminOpen ? <ExpandLess /> : <ExpandMore />}
          </button>
          <Collapse in={adminOpen}>{adminEntries.map(link)}</Collapse>
        </div>
      )}
    </Box>
  );
}
