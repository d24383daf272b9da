import { Card, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PageHeader } from '@/shared/ui/PageHeader';
import { useIsPhone } from '@/shared/ui/useIsPhone';

const REPORT_PATHS = {
  收发存: '/reports/stock-ledger',
  库存与欠货: '/reports/stock-on-hand',
  审批记录: '/reports/outbound-decisions',
};

interface Props {
  name: keyof typeof REPORT_PATHS;
  subtitle: string;
  exportButton: ReactNode;
  children: ReactNode;
}

export const ReportFrame = ({ name, subtitle, exportButton, children }: Props) => (
  <>
    <PageHeader title={name} subtitle={subtitle} actions={exportButton} />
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
  </>
);
