import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useContext } from 'react';
import { useDataProvider, useResourceContext } from 'react-admin';
import type { Command } from '@/shared/api/useCommand';
import { useRenewDialogProps } from '@/shared/dialogs/DialogHost';
import { READ_ONCE, StaleNotice } from '@/shared/form/StaleNotice';
import { DialogRecordContext } from './RecordButton';

export interface Versioned {
  id: number;
  version: number;
}

/** Puts the fields that a colleague may have edited into words, by label. */
export type FactsOf<Row> = (record: Row) => Record<string, string>;

interface Props<Row> {
  command: Pick<Command<never>, 'goOnFrom'>;
  seen: Row;
  read: () => Promise<Row>;
  facts?: FactsOf<Row>;
  onGoOn: (latest: Row) => void;
}

function stateOf(record: object): Record<string, string> {
  return 'is_active' in record ? { 状态: record.is_active ? '启用' : '停用' } : {};
}

/** How a record differs from the one that a form was opened with. */
export function StaleRecord<Row extends Versioned>(props: Props<Row>) {
  const { command, seen, read, facts, onGoOn } = props;
  const query = useQuery({ ...READ_ONCE, queryKey: ['staleRecord', seen], queryFn: read });
  const latest = query.data ?? seen;
  const factsOf = (record: Row) => ({ ...stateOf(record), ...facts?.(record) });
  const before = factsOf(seen);
  const differences = Object.entries(factsOf(latest))
    .filter(([label, now]) => now !== before[label])
    .map(([label, now]) => `${label}：${before[label] || '无'} → ${now || '无'}`);
  const goOn = () => {
    command.goOnFrom(latest.version);
    onGoOn(latest);
  };
  return (
    <StaleNotice query={query} onGoOn={goOn}>
      <Box sx={{ whiteSpace: 'pre-line' }}>
        {differences.join('\n') || '改动的不是这里显示的内容。'}
      </Box>
    </StaleNotice>
  );
}

/** `StaleRecord` for the record of a dialog that a `RecordButton` opened. */
export function StaleDialogRecord<Row extends Versioned>(
  props: Pick<Props<Row>, 'command' | 'facts'> & { resource?: string },
) {
  const record = useContext(DialogRecordContext) as Row;
  const resource = useResourceContext(props) ?? '';
  const dataProvider = useDataProvider();
  const renewDialog = useRenewDialogProps();
  return (
    <StaleRecord
      {...props}
      seen={record}
      read={async () => (await dataProvider.getOne<Row>(resource, { id: record.id })).data}
      onGoOn={(latest) => renewDialog({ record: latest })}
    />
  );
}
