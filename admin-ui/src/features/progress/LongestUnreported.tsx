import { Box, Button } from '@mui/material';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { SHORT_ROWS } from '@/domain/api/workflowLists';
import { PATHS } from '@/domain/pages/paths';
import { POLL_MS } from '@/shared/api/useVerbQuery';
import { ServerList } from '@/shared/list/List';
import { Table } from '@/shared/list/Table';
import { Section } from '@/shared/ui/Section';
import { IN_WORKSHOP, WorkshopCols } from './workshop-queue';

const SHOWN = 5;

const AllLink = () => (
  <Button size="small" component={Link} to={PATHS.workshop} sx={{ my: -1.5 }}>
    全部在制订单 {useListContext().total}
  </Button>
);

/** The start of the workshop's queue, for a tracker's home page. */
export default function LongestUnreported() {
  return (
    <ServerList
      resource="orders/paginated"
      filter={{ ...IN_WORKSHOP, ...SHORT_ROWS }}
      perPage={SHOWN}
      pollMs={POLL_MS}
      disableSyncWithLocation
    >
      <Section title="最久没登记进度" aside={<AllLink />}>
        <div>
          <Box sx={{ mx: -2, mb: -2 }}>
            <Table label="车间在制订单" empty="暂无在制的订单" paged={false} keepsRows>
              <WorkshopCols />
            </Table>
          </Box>
        </div>
      </Section>
    </ServerList>
  );
}
