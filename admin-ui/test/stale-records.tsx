import { RecordContextProvider } from 'react-admin';
import { ApiError } from '@/shared/api/errors';
import { RecordButton } from '@/shared/records/RecordButton';
import { waitFor } from '@testing-library/react';
import { expectText, press, showForm } from './forms';

/** Opens a record's dialog as an admin does from its row. */
export async function openRecord(dialog, record, answers = {}) {
  const row = (
    <RecordContextProvider value={record}>
      <RecordButton dialog={dialog}>编辑</RecordButton>
    </RecordContextProvider>
  );
  const calls = await showForm('admin', row, answers);
  await press('编辑');
  return calls;
}

/** Saves, is told of a colleague's change, goes on and saves again. Gives what was sent last. */
export async function saveAfterColleague({ update, getOne }, latest) {
  // react-admin logs every refusal.
  jest.spyOn(console, 'error').mockImplementationOnce(() => undefined);
  update.mockRejectedValueOnce(new ApiError('已被其他人更新', 409, 'stale_version'));
  getOne.mockResolvedValue({ data: latest });
  await press('保存');
  await expectText('已核对，继续');
  await press('已核对，继续');
  await press('保存');
  await waitFor(() => expect(update).toHaveBeenCalledTimes(2));
  return update.mock.calls[1][1].data;
}
