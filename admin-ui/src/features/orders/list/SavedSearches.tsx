import BookmarkBorder from '@mui/icons-material/BookmarkBorder';
import Close from '@mui/icons-material/Close';
import {
  Box,
  Button,
  IconButton,
  List,
  ListItem,
  ListItemButton,
  ListItemText,
  Popover,
  Typography,
} from '@mui/material';
import { useState } from 'react';
import { useListContext, useNotify } from 'react-admin';
import type { OrderFilter } from '@contract';
import { useCustomer } from '@/domain/customers/useCustomer';
import { useCurrentUser } from '@/shared/api/currentUser';
import { ToolButton } from '@/shared/list/ToolButton';
import { describeFilter } from './describeFilter';
import { filterOf, forgetSearch, readSearches, saveSearch } from './searchHistory';
import type { SavedSearch } from './searchHistory';
import { useCreatorNames } from './useCreatorNames';
import { useOrderFilter } from './useOrderFilter';

function Summary({ filter }: { filter: OrderFilter }) {
  const phrases = describeFilter(filter, useCreatorNames(), useCustomer(filter.customer_id)?.name);
  return phrases.map(({ phrase }) => phrase).join('，') || '全部订单';
}

function SearchHistory({ onDone }: { onDone: () => void }) {
  const { sort, setSort, setFilters } = useListContext();
  const { filter } = useOrderFilter();
  const notify = useNotify();
  const userId = useCurrentUser().id;
  const [searches, setSearches] = useState(() => readSearches(userId));

  const save = () => {
    saveSearch(userId, filter, sort);
    notify('搜索条件已保存', { type: 'success' });
    onDone();
  };
  const apply = (search: SavedSearch) => {
    setFilters(filterOf(search));
    setSort({ field: search.sortBy, order: search.sortOrder });
    onDone();
  };
  const forget = (search: SavedSearch) => {
    forgetSearch(userId, search.id);
    setSearches(readSearches(userId));
  };

  return (
    <Box sx={{ width: 340, maxWidth: '100%' }}>
      <Box sx={{ p: 1.5 }}>
        <Button fullWidth variant="outlined" onClick={save}>
          保存当前搜索
        </Button>
        <Typography variant="caption" component="p" color="textSecondary" sx={{ mt: 1 }}>
          {searches.length === 0 && '还没有保存过搜索。'}本浏览器会保留您最近保存的 5 条。
        </Typography>
      </Box>
      <List dense disablePadding>
        {searches.map((search) => (
          <ListItem
            key={search.id}
            disablePadding
            sx={{ borderTop: 1, borderColor: 'divider' }}
            secondaryAction={
              <IconButton edge="end" aria-label="删除此搜索" onClick={() => forget(search)}>
                <Close fontSize="small" />
              </IconButton>
            }
          >
            <ListItemButton onClick={() => apply(search)}>
              <ListItemText
                primary={<Summary filter={filterOf(search)} />}
                secondary={search.name}
              />
            </ListItemButton>
          </ListItem>
        ))}
      </List>
    </Box>
  );
}

export function SavedSearches() {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);
  return (
    <>
      <ToolButton
        label="常用搜索"
        icon={<BookmarkBorder />}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      {anchor && (
        <Popover
          open
          anchorEl={anchor}
          onClose={close}
          anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
          transformOrigin={{ vertical: 'top', horizontal: 'right' }}
          slotProps={{ paper: { role: 'dialog', 'aria-label': '常用搜索' } }}
        >
          <SearchHistory onDone={close} />
        </Popover>
      )}
    </>
  );
}
