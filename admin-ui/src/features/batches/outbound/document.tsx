import { useWatch } from 'react-hook-form';
import { FILE_MESSAGES } from '@contract';
import type { Checked, Order } from '@contract';
import type { Offer } from '@/domain/doors/offer';
import { FileInput } from '@/domain/orders/FileInput';
import { withFile } from '@/domain/orders/withFile';
import { lateFile } from '@/shared/api/api';
import type { Call } from '@/shared/api/verbs';
import { RadioInput } from '@/shared/form/inputs';
import { outboundSheet } from './outbound-sheet';
import type { Shipped } from './outbound-sheet';

// A batch's 出库单 is either uploaded, or written by the browser.

export type DocumentValues = {
  document: 'made' | 'uploaded';
  outbound_file: File | null;
};

export const MADE: DocumentValues = { document: 'made', outbound_file: null };
export const UPLOADED: DocumentValues = { document: 'uploaded', outbound_file: null };

export function DocumentInput({ madeLabel }: { madeLabel: string }) {
  const document = useWatch<DocumentValues, 'document'>({ name: 'document' });
  const choices = [
    { id: 'made', name: madeLabel },
    { id: 'uploaded', name: '上传文件' },
  ];
  return (
    <>
      <RadioInput source="document" label="出库单" choices={choices} />
      {document === 'uploaded' && <FileInput source="outbound_file" required />}
    </>
  );
}

type WithFile = { getFile: () => Promise<File> };

/** A written 出库单 is made from the very request that carries it, so the two cannot differ. */
export function withDocument<Data extends Shipped>(
  checked: Checked<Data>,
  values: DocumentValues,
  order: Order,
  offer?: Offer,
): Checked<Data & WithFile> {
  const isUploaded = values.document === 'uploaded';
  const uploaded = isUploaded ? values.outbound_file : null;
  const missing = isUploaded ? FILE_MESSAGES.outboundFileMissing : undefined;
  const { data, errors } = withFile(checked, 'outbound_file', uploaded, missing);
  if (errors) return { errors };
  const getFile = lateFile(async () => uploaded ?? outboundSheet(order, data, offer));
  return { data: { ...data, getFile } };
}

/** Turns the result of `withDocument` into a verb's parameters. */
export const addFile = async <Params extends WithFile>({ getFile, ...params }: Params) => ({
  ...params,
  outbound_file: await getFile(),
});

/** Wraps a verb so that it accepts the result of `withDocument`. */
export const withItsFile =
  <Params, Result>(send: Call<Params, Result>): Call<Params & WithFile, Result> =>
  async (params, options) =>
    send((await addFile(params)) as Params, options);
