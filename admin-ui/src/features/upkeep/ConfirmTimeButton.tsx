import { Button } from '@mui/material';
import { useCommand } from '@/shared/api/useCommand';
import { ask } from '@/shared/prompts/questions';
import { formatDateTime } from '@/shared/text/dates';

/** Lets records be written again after the server's clock ran ahead and was put back. */
export function ConfirmTimeButton({ serverTime }: { serverTime: string }) {
  const { run, isPending } = useCommand('confirmTime', {
    success: '已确认服务器的时间',
    failure: '确认时间失败',
    toastFailure: true,
  });
  async function confirm() {
    const agreed = await ask({
      title: `现在是 ${formatDateTime(serverTime)} 吗？`,
      text: '确认后，新的记录都按服务器的这个时间记入台账，以后不能改。',
      yes: '时间正确',
      no: '先不确认',
    });
    if (agreed) await run({ server_time: serverTime });
  }
  return (
    <Button
      size="small"
      color="inherit"
      variant="outlined"
      loading={isPending}
      onClick={() => void confirm()}
      sx={{ display: 'flex', mt: 1 }}
    >
      确认时间
    </Button>
  );
}
