import { Box, Button } from '@mui/material';
import { Link, useLocation } from 'react-router-dom';
import type { Checklist } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { useCommand } from '@/shared/api/useCommand';
import { Section } from '@/shared/ui/Section';
import { addressLines, backupLines, recordLines } from './advice';
import { ChecklistItem } from './ChecklistItem';
import type { Item } from './ChecklistItem';

interface Step extends Item {
  /** The page on which the admin can do it. */
  link?: { label: string; to: string };
}

const stepsOf = (
  { company, staff, records, address, backup }: Checklist,
  inContainer: boolean,
): Step[] => [
  {
    title: '公司信息',
    done: company.done,
    lines: [company.done ? company.name : '公司名称、电话和收款账户会印在送货单和对账单上。'],
    link: { label: '填写公司信息', to: PATHS.company },
  },
  {
    title: '员工',
    done: staff.done,
    lines: [
      staff.done
        ? `${staff.count} 位员工`
        : '从 Excel 导入名单，给每人打印登录条。人少时也可以在用户管理里逐个创建。',
    ],
    link: { label: '导入员工', to: PATHS.import },
  },
  {
    title: '客户和订单',
    done: records.done,
    lines: recordLines(records),
    link: { label: '导入客户和订单', to: PATHS.import },
  },
  {
    title: '员工能打开的地址',
    done: address.done,
    lines: addressLines(address, inContainer),
    link: address.is_local_only ? undefined : { label: '设置地址', to: PATHS.company },
  },
  { title: '另一块磁盘上的备份', done: backup.done, lines: backupLines(backup, inContainer) },
];

interface Props {
  checklist: Checklist;
  inContainer: boolean;
}

export default function ChecklistCard({ checklist, inContainer }: Props) {
  const returnTo = useLocation().pathname;
  const { run, isPending } = useCommand('updateSetup', {
    success: '已收起，可以从管理面板的“上线准备”再打开',
    failure: '收起上线准备失败',
    toastFailure: true,
  });
  const steps = stepsOf(checklist, inContainer);
  const next = steps.find(({ done }) => !done);
  const actionOf = (step: Step) =>
    !step.done &&
    step.link && (
      <Button
        size="small"
        variant={step === next ? 'contained' : 'outlined'}
        component={Link}
        to={step.link.to}
        state={{ returnTo }}
      >
        {step.link.label}
      </Button>
    );
  const dismiss = (
    <Button
      size="small"
      color="secondary"
      loading={isPending}
      onClick={() => void run({ dismissed: true })}
      sx={{ my: -1 }}
    >
      不再显示
    </Button>
  );
  return (
    <Section title="上线准备" aside={dismiss}>
      <Box component="ol" sx={{ m: 0, p: 0, '& > li:last-of-type': { pb: 0 } }}>
        {steps.map((step) => (
          <ChecklistItem key={step.title} {...step} action={actionOf(step)} />
        ))}
      </Box>
    </Section>
  );
}
