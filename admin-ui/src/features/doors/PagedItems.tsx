import { Box, Card } from '@mui/material';
import type { ReactNode } from 'react';
import { WithListContext } from 'react-admin';
import { LocalList } from '@/shared/list/LocalList';
import { Pagination } from '@/shared/list/Pagination';

const PER_PAGE = 20;

const listStyle = {
  m: 0,
  p: 0,
  listStyle: 'none',
  '& > li': { display: 'flex', alignItems: 'baseline', gap: '4px 12px', px: 1.5, py: 1 },
  '& > li + li': { borderTop: 1, borderColor: 'divider' },
};

interface Props<Item> {
  label: string;
  items: Item[];
  children: (item: Item) => ReactNode;
}

/** A list in a card, with a pager only once it is long. */
export const PagedItems = <Item extends { id: number | string }>(props: Props<Item>) => (
  <Card>
    <LocalList rows={props.items} perPage={PER_PAGE}>
      <Box component="ul" aria-label={props.label} sx={listStyle}>
        <WithListContext<Item>
          render={({ data = [] }) =>
            data.map((item) => <li key={item.id}>{props.children(item)}</li>)
          }
        />
      </Box>
      {props.items.length > PER_PAGE && <Pagination />}
    </LocalList>
  </Card>
);
