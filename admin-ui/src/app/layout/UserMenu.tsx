import {
  Avatar,
  Box,
  ButtonBase,
  Divider,
  MenuItem,
  MenuList,
  Popover,
  Stack,
  Typography,
} from '@mui/material';
import { useState } from 'react';
import { useLogout } from 'react-admin';
import { Link } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';
import { confirmDropping } from '@/shared/prompts/unsavedEdits';
import { displayName } from '@/shared/text/describe';
import { COLORS } from '@/shared/theme/palette';
import { Badge } from '@/shared/ui/badges';
import { Facts } from '@/shared/ui/Facts';

const NOT_SET = '未设置';

export function UserMenu({ compact = false }: { compact?: boolean }) {
  const user = useCurrentUser();
  const logout = useLogout();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);
  const name = displayName(user);

  return (
    <>
      <ButtonBase
        aria-label={`用户菜单：${name}`}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{
          gap: 1.25,
          p: 1,
          borderRadius: 1,
          justifyContent: 'flex-start',
          textAlign: 'left',
          '&:hover': { bgcolor: '#ffffff12' },
        }}
      >
        <Avatar sx={{ width: 32, height: 32, fontSize: 14, bgcolor: '#3b5273', color: '#fff' }}>
          {[...name][0]}
        </Avatar>
        {!compact && (
          <Box sx={{ minWidth: 0 }}>
            <Typography noWrap>{name}</Typography>
            <Typography noWrap sx={{ fontSize: 12, color: COLORS.sidebarText }}>
              {user.role_display_names.join('、')}
            </Typography>
          </Box>
        )}
      </ButtonBase>
      <Popover
        open={anchor !== null}
        anchorEl={anchor}
        onClose={close}
        anchorOrigin={{ vertical: compact ? 'bottom' : 'top', horizontal: 'left' }}
        transformOrigin={{ vertical: compact ? 'top' : 'bottom', horizontal: 'left' }}
      >
        <Stack spacing={1.25} sx={{ p: 2, width: 260 }}>
          <Stack direction="row" sx={{ gap: 0.75, flexWrap: 'wrap', alignItems: 'center' }}>
            <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
            {user.role_display_names.map((label) => (
              <Badge key={label} label={label} tone="active" />
            ))}
          </Stack>
          <Facts
            inline
            facts={{
              用户名: user.username,
              姓名: user.full_name || NOT_SET,
              邮箱: user.email || NOT_SET,
            }}
          />
        </Stack>
        <Divider />
        <MenuList autoFocusItem aria-label="用户菜单">
          <MenuItem component={Link} to={PATHS.profile} onClick={close}>
            个人资料
          </MenuItem>
          <MenuItem component={Link} to={PATHS.settings} onClick={close}>
            设置
          </MenuItem>
          <MenuItem
            onClick={() => confirmDropping(() => void logout({}, PATHS.login, false))}
            sx={{ color: 'error.main' }}
          >
            退出登录
          </MenuItem>
        </MenuList>
      </Popover>
    </>
  );
}
