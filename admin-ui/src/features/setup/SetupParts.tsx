import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import { UpkeepNotices } from '@/features/upkeep';
import { useCommand } from '@/shared/api/useCommand';
import { lazyPart } from '@/shared/ui/lazyPart';
import { Loading } from '@/shared/ui/Loading';
import { PageHeader } from '@/shared/ui/PageHeader';
import { useSetup } from './useSetup';

const ChecklistCard = lazyPart('上线准备', () => import('./ChecklistCard'));

/** The checklist, as a card on a page that has work to show too. */
export function SetupNotice() {
  const { data } = useSetup();
  return (
    data?.checklist && <ChecklistCard checklist={data.checklist} inContainer={data.in_container} />
  );
}

/** Until there is an order, the checklist stands in for a home page that would show only zeros. */
export function SetupFirst({ children }: { children: ReactNode }) {
  const { data, isLoading, isFetched } = useSetup();
  // Only the first read is waited for. After a failure, the page's own parts read it again.
  if (isLoading && !isFetched) return <Loading />;
  if (data?.checklist?.records.orders !== 0) return children;
  return (
    <>
      <PageHeader title="欢迎使用" subtitle="开始使用前有五件事，每做完一件会自动打勾。" />
      <Stack spacing={2} sx={{ maxWidth: 820 }}>
        <UpkeepNotices besideChecklist />
        <SetupNotice />
      </Stack>
    </>
  );
}

/** Brings back a checklist that was dismissed. */
export function ShowSetupButton() {
  const navigate = useNavigate();
  const { run, isPending } = useCommand('updateSetup', {
    failure: '显示上线准备失败',
    toastFailure: true,
    onSuccess: () => void navigate(PATHS.adminHome),
  });
  if (useSetup().data?.state !== 'dismissed') return null;
  return (
    <Button color="secondary" loading={isPending} onClick={() => void run({ dismissed: false })}>
      上线准备
    </Button>
  );
}
