import { Card, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useShowsMoney } from '@/features/money';
import { canOpen } from '@/shared/access';
import { useCurrentUser } from '@/shared/api/currentUser';
import type { WorkflowList } from '@/shared/api/workflowLists';
import { PATHS } from '@/shared/paths';
import { PageHeader } from '@/shared/ui/PageHeader';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import type { ReportSheet } from './report-sheets';
import { ReportExport } from './ReportExport';
import { ReportList } from './ReportList';

const REPORT_PATHS = {
  收发存: PATHS.stockLedger,
  库存与欠货: PATHS.stockOnHand,
  排产: PATHS.productionPlan,
  审批记录: PATHS.outboundDecisions,
  标志流向: PATHS.labels,
  应收款: PATHS.balances,
  经营月报: PATHS.monthly,
};

export function ReportTabs({ name }: { name: string }) {
  const user = useCurrentUser();
  const showsMoney = useShowsMoney();
  const offered = Object.entries(REPORT_PATHS).filter(
    ([label, path]) =>
      label === name || (path === PATHS.balances ? showsMoney : canOpen(user, path)),
  );
  return (
    <Tabs
      value={name}
      aria-label="报表"
      variant="scrollable"
      scrollButtons={useIsPhone() && 'auto'}
      allowScrollButtonsMobile
      sx={{
        borderBottom: 1,
        borderColor: 'divider',
        '& .MuiTab-root': { px: { xs: 1.25, sm: 2 } },
      }}
    >
      {offered.map(([label, path]) => (
        <Tab key={label} component={Link} to={path} value={label} label={label} />
      ))}
    </Tabs>
  );
}

interface Props<Row> {
  resource: WorkflowList;
  name: keyof typeof REPORT_PATHS;
  subtitle: string;
  sheet: ReportSheet<Row>;
  children: ReactNode;
}

export const ReportFrame = <Row,>({ resource, name, subtitle, sheet, children }: Props<Row>) => (
  <ReportList resource={resource}>
    <PageHeader title={name} subtitle={subtitle} actions={<ReportExport sheet={sheet} />} />
    <Card>
      <ReportTabs name={name} />
      <div role="tabpanel" aria-label={name}>
        {children}
      </div>
    </Card>
  </ReportList>
);
