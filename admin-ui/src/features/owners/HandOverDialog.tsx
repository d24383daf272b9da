import { Typography } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import { useNotify } from 'react-admin';
import { checkInput, describeHandOver, handOverInput, needsClerk } from '@contract';
import type { Person } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { useClose } from '@/shared/dialogs/useClose';
import { withExtras } from '@/shared/form/checks';
import { FormDialog } from '@/shared/form/FormDialog';
import { describePerson } from '@/shared/text/describe';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { NO_SUCCESSOR, SuccessorInputs } from './SuccessorInputs';

interface Props {
  user: Person;
  onDone?: () => void;
}

function HandOverDialog({ user, onDone }: Props) {
  const close = useClose();
  const notify = useNotify();
  const query = useVerbQuery('getHandOverCounts', { id: user.id });
  const owned = query.data && describeHandOver(query.data);
  const command = useCommand('handOver', {
    failure: '交接失败',
    onSuccess: ({ message }) => {
      notify(message, { type: 'success' });
      close();
      onDone?.();
    },
  });
  return (
    <FormDialog
      title="工作交接"
      subtitle={describePerson(user)}
      submitLabel="确认交接"
      command={command}
      defaultValues={NO_SUCCESSOR}
      check={(values) => withExtras(checkInput(handOverInput, values), { id: user.id })}
      isReady={() => Boolean(owned)}
    >
      {!query.data && <LoadFailure query={query} whatFailed="获取名下订单失败" />}
      {owned === '' && <Typography>名下没有需要交接的订单。</Typography>}
      {owned && (
        <Typography>
          名下的 <strong>{owned}</strong>
          将全部交给接手的同事。已结案、已取消的订单不换跟单员，创建人也不变。交错了人只能逐个转回，请核对。
        </Typography>
      )}
      {owned !== '' && (
        <SuccessorInputs from={user} takesAnyone={query.data && !needsClerk(query.data)} />
      )}
    </FormDialog>
  );
}

export const HandOverButton = ({ user, onDone, ...button }: Props & ButtonProps) => (
  <DialogButton {...button} dialog={<HandOverDialog user={user} onDone={onDone} />} />
);
