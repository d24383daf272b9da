import { Box } from '@mui/material';
import { DialogFrame } from '@/shared/dialogs/DialogFrame';
import { ServerList } from '@/shared/list/List';
import { Table } from '@/shared/list/Table';
import type { Payer } from '../useMoneyAsShown';
import { ReceiptCols } from './ReceiptCols';

/** Unlike 收款流水, this has no period, and keeps the receipts that were voided. */
export default function CustomerReceiptsDialog({ customer }: { customer: Payer }) {
  return (
    <DialogFrame title="收款记录" subtitle={customer.name} width="md">
      <Box sx={{ overflowY: 'auto' }} tabIndex={0}>
        <ServerList
          resource={`customers/${customer.id}/receipts`}
          perPage={20}
          disableSyncWithLocation
        >
          <Table label="收款记录" empty="还没有收款">
            <ReceiptCols />
          </Table>
        </ServerList>
      </Box>
    </DialogFrame>
  );
}
