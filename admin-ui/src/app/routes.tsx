import { Navigate, Route } from 'react-router-dom';
import { ProfilePage, SettingsPage } from '@/features/account';
import { ConsolePage, DashboardPage } from '@/features/dashboard';
import { ImportPage } from '@/features/import';
import { WarehousePage } from '@/features/inbound';
import { WithOrderActions } from '@/features/orders';
import { OutboundApprovalPage, OutboundPage } from '@/features/outbound';
import { DeliveryNotePage, JobSheetPage, StatementPage } from '@/features/print';
import { ProductionPage } from '@/features/production';
import {
  BalancesPage,
  DecisionsPage,
  LabelsPage,
  LedgerPage,
  MonthlyPage,
  PlanPage,
  StockOnHandPage,
} from '@/features/reports';
import { PlacementReviewPage, TechnicalReviewPage } from '@/features/reviews';
import { PATHS } from '@/shared/paths';

/** The pages that belong to no resource. Each also needs a rule in `shared/access`. */
export const pageRoutes = (
  <>
    <Route element={<WithOrderActions />}>
      <Route path={PATHS.technicalReview} element={<TechnicalReviewPage />} />
      <Route path={PATHS.placementReview} element={<PlacementReviewPage />} />
      <Route path={PATHS.production} element={<ProductionPage />} />
      <Route path={PATHS.warehouse} element={<WarehousePage />} />
      <Route path={PATHS.outbound} element={<OutboundPage />} />
      <Route path={PATHS.outboundApproval} element={<OutboundApprovalPage />} />
    </Route>
    <Route path={PATHS.productionAlias} element={<Navigate to={PATHS.production} replace />} />
    <Route path={PATHS.warehouseAlias} element={<Navigate to={PATHS.warehouse} replace />} />

    <Route path={PATHS.jobSheet(':id')} element={<JobSheetPage />} />
    <Route path={PATHS.deliveryNote(':id')} element={<DeliveryNotePage />} />
    <Route path={PATHS.statement(':id')} element={<StatementPage />} />

    <Route path={PATHS.reports} element={<Navigate to={PATHS.stockLedger} replace />} />
    <Route path={PATHS.stockLedger} element={<LedgerPage />} />
    <Route path={PATHS.stockOnHand} element={<StockOnHandPage />} />
    <Route path={PATHS.labels} element={<LabelsPage />} />
    <Route path={PATHS.outboundDecisions} element={<DecisionsPage />} />
    <Route path={PATHS.productionPlan} element={<PlanPage />} />
    <Route path={PATHS.monthly} element={<MonthlyPage />} />
    <Route path={PATHS.balances} element={<BalancesPage />} />

    <Route path={PATHS.home} element={<DashboardPage />} />
    <Route path={PATHS.adminHome} element={<ConsolePage />} />
    <Route path={PATHS.console} element={<ConsolePage />} />
    <Route path={PATHS.import} element={<ImportPage />} />
    <Route path={PATHS.profile} element={<ProfilePage />} />
    <Route path={PATHS.settings} element={<SettingsPage />} />
  </>
);
