import { Alert, Typography } from '@mui/material';
import { useState } from 'react';
import { checkInput, slipsInput } from '@contract';
import type { Person, SlipsResult } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { ButtonFooter, DialogBody, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { ChecklistInput } from '@/shared/form/ChecklistInput';
import { FormDialog } from '@/shared/form/FormDialog';
import { describePerson } from '@/shared/text/describe';
import Slips from './Slips';

const TITLE = '补打登录条';

const Issued = ({ users, skipped }: SlipsResult) => (
  <DialogFrame title={TITLE} width="md">
    <DialogBody>
      {skipped.length > 0 && (
        <Alert severity="info">
          {skipped.map(describePerson).join('、')}
          刚刚登录过，或账号有变动，密码没有改，也没有新的登录条。
        </Alert>
      )}
      {users.length > 0 && <Slips slips={users} />}
    </DialogBody>
    <ButtonFooter variant="outlined" onClick={useClose()}>
      完成
    </ButtonFooter>
  </DialogFrame>
);

export default function ReissueSlipsDialog({ newcomers }: { newcomers: Person[] }) {
  const [issued, setIssued] = useState<SlipsResult>();
  const command = useCommand('issueSlips', { failure: '补打登录条失败', onSuccess: setIssued });
  if (issued) return <Issued {...issued} />;
  return (
    <FormDialog
      title={TITLE}
      submitLabel="生成新密码"
      command={command}
      defaultValues={{ user_ids: newcomers.map(({ id }) => id) }}
      check={(values) => checkInput(slipsInput, values)}
    >
      <Typography>勾选的人会得到新的初始密码。他们以前的登录条和密码立即失效。</Typography>
      <ChecklistInput
        source="user_ids"
        label="还没有登录过的员工"
        helperText={false}
        columnWidth={200}
        choices={newcomers.map((person) => ({ id: person.id, name: describePerson(person) }))}
      />
    </FormDialog>
  );
}
