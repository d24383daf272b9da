import { Typography } from '@mui/material';
import {
  canTake,
  checkInput,
  FILE_FIELD,
  outdatesSheets,
  REPLACED_BY,
  sheetConfirmationInput,
  sheetsToReplace,
} from '@contract';
import type { Order, OrderEvent } from '@contract';
import { EventList } from '@/domain/orders/EventList';
import { FileInput } from '@/domain/orders/FileInput';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { OrderSummary } from '@/domain/orders/OrderSummary';
import { StepDialog } from '@/domain/orders/StepDialog';
import { withFile } from '@/domain/orders/withFile';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { FieldRow } from '@/shared/form/FieldRow';
import { NotesInput } from '@/shared/form/inputs';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Section } from '@/shared/ui/Section';

const SHEETS = ['technical_cutting_sheet', 'production_sheet'] as const;
type Sheet = (typeof SHEETS)[number];

type Values = { notes: string } & Record<Sheet, File | null>;

const BLANK: Values = { notes: '', technical_cutting_sheet: null, production_sheet: null };

/** Lists the events since a technician last checked the sheets. */
const sinceLastCheck = (events: OrderEvent[]) =>
  events.slice(
    events.findLastIndex(
      ({ type }) => type === 'sheets_confirmed' || type === 'technically_approved',
    ) + 1,
  );

function check(order: Order, events: OrderEvent[], priced: Sheet[], values: Values) {
  const { technical_cutting_sheet: technical, production_sheet: production } = values;
  const wasReplaced = events.some(({ changes }) =>
    changes.some(({ field }) => SHEETS.some((sheet) => sheet === field)),
  );
  const notes = values.notes || (technical || production || wasReplaced ? '' : '无需修改');
  const checked = checkInput(sheetConfirmationInput, { notes, version: order.version });
  const missing = (sheet: Sheet) =>
    priced.includes(sheet) ? `请选择不带价格的${FILE_FIELD[sheet].label}` : undefined;
  return SHEETS.reduce(
    (soFar, sheet) => withFile(soFar, sheet, values[sheet], missing(sheet)),
    checked,
  );
}

export function ConfirmSheetsDialog({ order }: OrderDialogProps) {
  const user = useCurrentUser();
  const query = useVerbQuery('getOrderEvents', { id: order.id });
  const events = sinceLastCheck(query.data ?? []);
  const causes = events.filter(
    ({ type, changes }) =>
      type !== 'change_requested' && changes.some(({ field }) => outdatesSheets(order, field)),
  );
  const replaceable = SHEETS.filter((sheet) => canTake(user, REPLACED_BY[sheet], order));
  const priced = replaceable.filter((sheet) => sheetsToReplace(order).includes(sheet));
  return (
    <StepDialog
      order={order}
      title="复核单据"
      submitLabel="确认复核"
      width="md"
      verb="confirmSheets"
      success="单据已复核"
      failure="复核单据失败"
      defaultValues={BLANK}
      check={(values) => check(order, events, priced, values)}
    >
      {order.needs_recheck && (
        <Section title="订单的变更">
          <LoadFailure query={query} whatFailed="获取变更记录失败" />
          <EventList events={causes} />
        </Section>
      )}
      <OrderSummary order={order} files={['order_file', ...SHEETS]} />
      <Typography>
        {priced.length > 0
          ? '与销售单相同的单据上有价格，车间打不开，请换成不带价格的。'
          : '单据要改的，请选择新文件；不选文件，即表示现有单据无需修改。'}
      </Typography>
      <FieldRow>
        {replaceable.map((sheet) => (
          <FileInput key={sheet} source={sheet} required={priced.includes(sheet)} />
        ))}
      </FieldRow>
      <NotesInput source="notes" label="复核说明" minRows={1} />
    </StepDialog>
  );
}
