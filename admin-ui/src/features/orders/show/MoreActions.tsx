import MoreHoriz from '@mui/icons-material/MoreHoriz';
import { Box, Button, ListItemIcon, Menu, MenuItem } from '@mui/material';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Order } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useOpenDialog } from '@/shared/dialogs/DialogHost';
import { useRecord } from '@/shared/records/RecordButton';
import { menuFor } from '../actions';
import type { MenuEntry } from '../actions';

/** The rare actions, kept out of the way of the next step. */
export function MoreActions({ onDeleted }: { onDeleted: () => void }) {
  const order = useRecord<Order>();
  const user = useCurrentUser();
  const navigate = useNavigate();
  const openDialog = useOpenDialog();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);

  const choose = (entry: MenuEntry) => {
    setAnchor(null);
    if ('to' in entry) void navigate(entry.to(order.id));
    else openDialog(<entry.Dialog order={order} onDeleted={onDeleted} />);
  };

  return (
    <>
      <Button
        variant="outlined"
        color="secondary"
        aria-label="更多操作"
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        sx={{ gap: 0.5, px: { xs: 0, sm: 1.5 }, bgcolor: 'background.paper' }}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <MoreHoriz fontSize="small" />
        <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
          更多操作
        </Box>
      </Button>
      <Menu
        open={anchor !== null}
        anchorEl={anchor}
        onClose={() => setAnchor(null)}
        transitionDuration={0}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: -4, horizontal: 'right' }}
      >
        {menuFor(user, order).map((entry) => (
          <MenuItem
            key={entry.label}
            onClick={() => choose(entry)}
            sx={{ minWidth: 160, color: entry.danger ? 'error.main' : undefined }}
          >
            <ListItemIcon sx={{ color: 'inherit' }}>
              <entry.icon fontSize="small" />
            </ListItemIcon>
            {entry.label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
