import { useState } from 'react';
import { useNotify } from 'react-admin';
import { FILE_FIELD, whyWithheld } from '@contract';
import type { Order, QueueRow } from '@contract';
import { mayBeOutdated, SHEETS_IN_DOUBT } from '@/domain/orders/changeNotices';
import { isWithheld, orderFile } from '@/domain/orders/storedFiles';
import { api } from '@/shared/api/api';
import { errorMessage } from '@/shared/api/errors';
import { checkDownload, downloadOf } from '@/shared/files/FileLink';
import { ROW_LINK } from '@/shared/theme/theme';

export type RowFileField = 'order_file' | 'technical_cutting_sheet' | 'production_sheet';

/** A short row only names its files, so the order is read for a link to the current one. */
export function RowDownload({ row, field }: { row: QueueRow; field: RowFileField }) {
  const notify = useNotify();
  const [isBusy, setIsBusy] = useState(false);
  const name = row[`${field}_name`];
  const { label } = FILE_FIELD[field];

  async function download() {
    const order = await api.get<Order>(`orders/${row.id}/`);
    if (isWithheld(order, field)) return notify(whyWithheld(field), { type: 'warning' });
    const file = orderFile(order, field);
    if (!file) return notify(`该订单已没有${label}`, { type: 'warning' });
    await checkDownload(file);
    Object.assign(document.createElement('a'), downloadOf(file)).click();
    if (mayBeOutdated(order, [field])) notify(SHEETS_IN_DOUBT, { type: 'warning' });
  }

  function onClick() {
    if (isBusy) return;
    setIsBusy(true);
    download()
      .catch((error) => notify(errorMessage(error, '下载失败'), { type: 'error' }))
      .finally(() => setIsBusy(false));
  }

  return (
    name && (
      <button
        type="button"
        className={ROW_LINK}
        title={name}
        aria-busy={isBusy}
        onClick={onClick}
        style={{ opacity: isBusy ? 0.5 : 1 }}
      >
        {label}
      </button>
    )
  );
}
