import { Button, Stack, Typography } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import { useListContext } from 'react-admin';
import type { CustomerBalance, OrderSummary, OutboundSummary } from '@contract';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { Col } from '@/shared/list/Col';
import { Tick } from '@/shared/list/Tick';
import { TONE_COLORS } from '@/shared/theme/palette';
import type { TickedProps } from './ticked/step';

type Row = OrderSummary | OutboundSummary | (CustomerBalance & { id: string });

function nameOf(row: Row): string {
  if ('balance' in row) return row.name;
  return 'batch_number' in row ? `${row.order.order_number} ${row.batch_number}` : row.order_number;
}

function useNoun(): string {
  const { resource } = useListContext();
  if (resource === 'reports/balances') return '客户';
  return resource.includes('batches') ? '批次' : '订单';
}

function SelectRow({ row }: { row: Row }) {
  const { selectedIds, onToggleItem } = useListContext<Row>();
  return (
    <Tick
      label={`选择 ${nameOf(row)}`}
      checked={selectedIds.includes(row.id)}
      onChange={() => onToggleItem(row.id)}
    />
  );
}

/** Ticking or clearing one page leaves what was chosen on the others. */
function usePageSelection() {
  const { data = [], selectedIds, onSelect } = useListContext<Row>();
  const onPage = data.map((row) => row.id);
  const elsewhere = selectedIds.filter((id) => !onPage.includes(id));
  const whole = onPage.every((id) => selectedIds.includes(id));
  const toggle = () => onSelect(whole ? elsewhere : [...new Set([...selectedIds, ...onPage])]);
  return { whole, elsewhere: elsewhere.length, toggle };
}

function SelectPage() {
  const { whole, toggle } = usePageSelection();
  const noun = useNoun();
  return <Tick label={`选择本页全部${noun}`} checked={whole} onChange={toggle} />;
}

export const SelectCol = () => (
  <Col<Row>
    label="选择"
    header={<SelectPage />}
    card="title"
    render={(row) => <SelectRow row={row} />}
  />
);

/** The bar is below the rows, so that the first tick does not move them from under the pointer. */
export function SelectionBar({ children }: { children?: ReactNode }) {
  const { selectedIds, onSelect } = useListContext<Row>();
  const { whole, elsewhere, toggle } = usePageSelection();
  const noun = useNoun();
  if (selectedIds.length === 0) return null;
  return (
    <Stack
      direction="row"
      sx={{
        position: 'sticky',
        bottom: 8,
        zIndex: 2,
        alignItems: 'center',
        flexWrap: 'wrap',
        '& .MuiButton-contained': { flexGrow: { xs: 1, sm: 0 } },
        mt: 1,
        px: 1.5,
        py: 0.75,
        borderRadius: 1,
        boxShadow: 3,
        bgcolor: TONE_COLORS.active.tint,
      }}
    >
      <Typography role="status" sx={{ flex: '1 1 110px' }}>
        已选 {selectedIds.length} 个{noun}
        {elsewhere > 0 && `，其中 ${elsewhere} 个不在本页`}
      </Typography>
      {!whole && <Button onClick={toggle}>全选本页</Button>}
      <Button onClick={() => onSelect([])}>取消选择</Button>
      {children}
    </Stack>
  );
}

/** Goes in a `SelectionBar`, and opens a `TickedDialog`. The ticks are cleared when that starts. */
export function TickedButton({
  Dialog,
  ...button
}: ButtonProps & { Dialog: ComponentType<TickedProps> }) {
  const { selectedIds, onSelect } = useListContext<OrderSummary | OutboundSummary>();
  return (
    <DialogButton
      size="medium"
      variant="contained"
      {...button}
      dialog={<Dialog ids={selectedIds} onStart={() => onSelect([])} />}
    />
  );
}
