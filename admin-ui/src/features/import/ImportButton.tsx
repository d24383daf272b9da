import {
  Alert,
  Button,
  Checkbox,
  FormControlLabel,
  LinearProgress,
  Stack,
  Typography,
} from '@mui/material';
import { useEffect, useState } from 'react';
import { IMPORT_PHASE_LABELS } from '@contract';
import type { ImportResult, ImportSummary } from '@contract';
import { ReissueSlipsButton } from '@/features/users';
import { useCommand } from '@/shared/api/useCommand';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { useUnsavedEdits } from '@/shared/prompts/unsavedEdits';
import { grouped } from '@/spreadsheets/refusals';
import type { Preview } from './useWorkbook';

const SECOND = 1000;

const LEAVE_IMPORT = {
  title: '导入还没有结束，仍要离开？',
  text: '导入会继续，但您看不到结果和员工的初始密码。登录条可以在用户管理里补打。',
  yes: '离开',
  no: '留在本页',
};

function Working() {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const began = Date.now();
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - began) / SECOND)), SECOND);
    return () => clearInterval(timer);
  }, []);
  const answer = useVerbQuery('getImportProgress', undefined, {
    pollMs: SECOND,
    enabled: seconds > 0,
  });
  const {
    phase,
    done = 0,
    total = 0,
  } = (answer.isFetchedAfterMount && answer.data?.progress) || {};
  const count = total > 0 ? ` ${grouped(done)} / ${grouped(total)}` : '';
  return (
    <div>
      <LinearProgress
        aria-label="正在导入"
        variant={total > 0 ? 'determinate' : 'indeterminate'}
        value={total > 0 ? (done / total) * 100 : undefined}
        sx={{ mb: 1 }}
      />
      <Typography color="textSecondary">
        正在导入，已用 {seconds} 秒{phase && `：${IMPORT_PHASE_LABELS[phase]}${count}`}
        。请不要关闭本页。
      </Typography>
    </div>
  );
}

/** Reads `导入 40 名员工、200 个订单`, or nothing if the file holds nothing new. */
function whatIsNew({ added, filled }: ImportSummary): string {
  const counts = { 名员工: added.users, 个客户: added.customers, 个订单: added.orders };
  const fresh = Object.entries(counts)
    .flatMap(([unit, count]) => (count > 0 ? [`${grouped(count)} ${unit}`] : []))
    .join('、');
  return [fresh && `导入 ${fresh}`, filled.length > 0 && `补填 ${grouped(filled.length)} 处`]
    .filter(Boolean)
    .join('，');
}

interface Props {
  preview: Preview;
  hasDoubts: boolean;
  onImported: (result: ImportResult) => void;
}

export function ImportButton({ preview, hasDoubts, onImported }: Props) {
  const [isChecked, setChecked] = useState(false);
  const command = useCommand('importOrders', { failure: '导入未完成', onSuccess: onImported });
  useUnsavedEdits(() => command.isPending, LEAVE_IMPORT);
  const label = whatIsNew(preview.summary);
  if (command.isPending) return <Working />;
  if (!label) {
    // After a reload, this is all that is left of an import whose answer was lost.
    const reissue = preview.summary.users.length > 0 && <ReissueSlipsButton size="small" />;
    return (
      <Alert severity="info" action={reissue}>
        这些内容此前已全部导入，没有要新增或补填的。
      </Alert>
    );
  }
  return (
    <>
      {command.failure && (
        <Alert severity={command.unanswered ? 'warning' : 'error'}>
          {command.failure.replace(/。?$/, '。')}可以再试一次，同样的内容不会重复导入。
        </Alert>
      )}
      {hasDoubts && (
        <FormControlLabel
          label="已核对以上各处，按表中的内容导入"
          control={<Checkbox checked={isChecked} onChange={(_, value) => setChecked(value)} />}
        />
      )}
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1.5 }}>
        <Button
          variant="contained"
          disabled={hasDoubts && !isChecked}
          onClick={() => void command.run(preview.input)}
          sx={{ whiteSpace: 'normal' }}
        >
          {label}
        </Button>
        <Typography color="textSecondary">
          要么全部导入，要么一条也不导入。导入期间其他人可能无法保存。
        </Typography>
      </Stack>
    </>
  );
}
