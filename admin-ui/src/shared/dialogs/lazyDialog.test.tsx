import { expectText, press, showForm } from '@test/forms';
import { DialogButton } from './DialogButton';
import { lazyDialog } from './lazyDialog';

const saying = (text) => lazyDialog('红冲', async () => ({ default: () => <p>{text}</p> }));

test('two dialogs with the same title each open as themselves', async () => {
  const [Receipt, Payment] = [saying('红冲入库批次'), saying('红冲收款')];
  await showForm(
    'admin',
    <>
      <DialogButton dialog={<Receipt />}>批次</DialogButton>
      <DialogButton dialog={<Payment />}>收款</DialogButton>
    </>,
  );
  await press('批次');
  await expectText('红冲入库批次');
  await press('收款');
  await expectText('红冲收款');
});
