import { Injectable } from '@nestjs/common';
import { FILE_FIELD, FILE_MESSAGES, NO_REASON, REPLACED_BY, warnsWorkshop } from '../../contract';
import type {
  AmendOrderInput,
  Change,
  CloseInput,
  CorrectionInput,
  ReplaceableField,
  VersionInput,
} from '../../contract';
import { requireUpload } from '../files/upload';
import type { Upload, Uploads } from '../files/upload';
import type { OrderChange } from '../order-core/write/order-change';
import { MoneyWriter } from '../order-core/write/money-writer';
import { OrderWriter } from '../order-core/write/order-writer';
import type { Requester } from '../order-core/write/requester';
import { windDown } from '../order-core/write/wind-down';
import { addWarnings } from '../order-core/write/workshop-warnings';
import { badField, wrongState } from '../platform/refusal';
import { revise, setFiles } from './order-details';

function warnWorkshop(change: OrderChange, changes: Change[]): void {
  const warnings = changes
    .filter(({ field }) => warnsWorkshop(change.order, field))
    // A corrected file is often saved under its old name.
    .map(({ label, before, after }) =>
      before === after
        ? `${label}：${after}（同名的新版本）`
        : `${label}：${before || '无'} → ${after}`,
    );
  addWarnings(change, warnings);
}

const fileChange = ({ record }: OrderChange, field: ReplaceableField, upload?: Upload): Change => ({
  field,
  label: FILE_FIELD[field].label,
  before: record.file(field)?.name ?? '',
  after: upload?.name ?? '',
});

/** The files that an amendment replaces, and the sales file that an engineering order gives up. */
function amendedFiles(change: OrderChange, { order_file, sales_file }: Uploads): Change[] {
  const changes = order_file ? [fileChange(change, 'order_file', order_file)] : [];
  if (change.order.order_type === 'engineering') {
    if (change.record.file('sales_file')) changes.push(fileChange(change, 'sales_file'));
  } else if (sales_file) {
    changes.push(fileChange(change, 'sales_file', sales_file));
  }
  return changes;
}

@Injectable()
export class CorrectionsService {
  constructor(
    private readonly writer: OrderWriter,
    private readonly money: MoneyWriter,
  ) {}

  amend(actor: Requester, id: number, input: AmendOrderInput, uploads: Uploads) {
    return this.writer.change(actor, id, {
      action: 'amend',
      version: input.version,
      apply: async (change) => {
        const changes = await revise(change, input);
        await setFiles(change, uploads, FILE_MESSAGES.salesFileMissingOnResubmit);
        changes.push(...amendedFiles(change, uploads));
        warnWorkshop(change, changes);
        change.log('amended', { notes: input.reason, changes });
      },
    });
  }

  replaceFile(
    actor: Requester,
    id: number,
    field: ReplaceableField,
    input: CorrectionInput,
    uploads: Uploads,
  ) {
    return this.writer.change(actor, id, {
      action: REPLACED_BY[field],
      version: input.version,
      apply: async (change) => {
        if (field === 'sales_file' && change.order.order_type === 'engineering') {
          throw wrongState('工程订单没有销售单');
        }
        const upload = requireUpload(uploads, 'file', FILE_MESSAGES.replacementMissing);
        const changes = [fileChange(change, field, upload)];
        await change.attach(field, upload);
        if (field === 'production_sheet') {
          change.set({
            production_sheet_uploaded_by: actor.id,
            production_sheet_uploaded_at: change.now,
          });
        }
        warnWorkshop(change, changes);
        change.log('file_replaced', { notes: input.reason, changes });
      },
    });
  }

  acknowledgeChange(actor: Requester, id: number, { version }: VersionInput) {
    return this.writer.change(actor, id, {
      action: 'acknowledgeChange',
      version,
      apply: (change) => {
        change.log('change_acknowledged', { notes: change.order.change_warnings.join('\n') });
        change.set({ change_warnings: [] });
      },
    });
  }

  cancel(actor: Requester, id: number, { reason, version }: CorrectionInput) {
    return this.writer.change(actor, id, {
      action: 'cancel',
      version,
      apply: async (change) => {
        await windDown(change, reason);
        await this.money.cancelAmount(change, reason);
        change.advanceTo('cancelled', reason);
      },
    });
  }

  close(actor: Requester, id: number, { reason = '', version }: CloseInput) {
    return this.writer.change(actor, id, {
      action: 'close',
      version,
      apply: async (change) => {
        if (!reason && !change.record.state.outbound_completed) throw badField('reason', NO_REASON);
        await windDown(change, reason || '结案');
        change.advanceTo('completed', reason);
      },
    });
  }
}
