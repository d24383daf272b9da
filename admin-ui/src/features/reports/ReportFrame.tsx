import { Card, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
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
  审批记录: PATHS.outboundDecisions,
};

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
      <Tabs
        value={name}
        aria-label="报表"
        variant={useIsPhone() ? 'fullWidth' : 'standard'}
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {Object.entries(REPORT_PATHS).map(([label, path]) => (
          <Tab key={label} component={Link} to={path} value={label} label={label} />
        ))}
      </Tabs>
      <div role="tabpanel" aria-label={name}>
        {children}
      </div>
    </Card>
  </ReportList>
);
