import { Card, Tab, Tabs } from '@mui/material';
import { useContext } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { WorkflowList } from '@/domain/api/workflowLists';
import { useShowsMoney } from '@/domain/money/useShowsMoney';
import { PagesContext, useCanOpen } from '@/domain/pages/PagesContext';
import { PageHeader } from '@/shared/ui/PageHeader';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import type { ReportSheet } from './report-sheet';
import { ReportExport } from './ReportExport';
import { ReportList } from './ReportList';

/** The tabs of all reports that this user may open. `name` is the label of the one on screen. */
export function ReportTabs({ name }: { name: string }) {
  const canOpen = useCanOpen();
  const showsMoney = useShowsMoney();
  const offered = useContext(PagesContext)
    .flatMap(({ path, tab }) => (tab ? [{ ...tab, path }] : []))
    .filter(
      ({ label, path, needsMoney }) =>
        label === name || (canOpen(path) && (showsMoney || !needsMoney)),
    )
    .sort((a, b) => a.position - b.position);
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
      {offered.map(({ label, path }) => (
        <Tab key={label} component={Link} to={path} value={label} label={label} />
      ))}
    </Tabs>
  );
}

interface Props<Row> {
  resource: WorkflowList;
  /** The label of the page's tab. */
  name: string;
  subtitle: string;
  sheet: ReportSheet<Row>;
  /** Buttons beside the export. */
  actions?: ReactNode;
  /** Drawn below the card, inside the list's context. */
  footer?: ReactNode;
  children: ReactNode;
}

export const ReportFrame = <Row,>({
  resource,
  name,
  subtitle,
  sheet,
  actions,
  footer,
  children,
}: Props<Row>) => (
  <ReportList resource={resource}>
    <PageHeader
      title={name}
      hint={subtitle}
      actions={
        <>
          {actions}
          <ReportExport sheet={sheet} />
        </>
      }
    />
    <Card>
      <ReportTabs name={name} />
      <div role="tabpanel" aria-label={name}>
        {children}
      </div>
    </Card>
    {footer}
  </ReportList>
);
