import { Alert, Box, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import type { ImportResult } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { ReissueSlipsButton, Slips } from '@/features/users';
import { useUnsavedEdits } from '@/shared/prompts/unsavedEdits';
import { Section } from '@/shared/ui/Section';
import type { Preview } from './useWorkbook';

export function ImportOutcome({ result, preview }: { result: ImportResult; preview: Preview }) {
  const ordersLink = preview.summary.orders.length > 0 && (
    <Button color="inherit" size="small" component={Link} to={PATHS.orders}>
      查看订单
    </Button>
  );
  const hasLostPasswords = preview.summary.added.users > 0 && result.users.length === 0;
  return (
    <>
      <Alert severity="success" action={ordersLink}>
        {result.message}
      </Alert>
      {hasLostPasswords && (
        <Alert severity="warning">
          员工账号已经建好，但带初始密码的那次答复没有收到。请补打登录条，系统会换一批新密码。
          <Box sx={{ mt: 1 }}>
            <ReissueSlipsButton />
          </Box>
        </Alert>
      )}
    </>
  );
}

const LEAVE_SLIPS = {
  title: '登录条都打印好了吗？',
  text: '离开后，这些初始密码不再显示。没有打印的，可以在用户管理里补打。',
  yes: '离开',
  no: '留在本页',
};

/** The browser does not tell a print from a cancelled one, so leaving always asks. */
export function NewStaff({ slips }: { slips: ImportResult['users'] }) {
  useUnsavedEdits(() => true, LEAVE_SLIPS);
  return (
    <Section title="员工登录条">
      <Slips slips={slips} />
    </Section>
  );
}
