import { Box } from '@mui/material';
import { COMPANY_FAILED, useCompany } from '@/domain/print/useCompany';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { PageHeader } from '@/shared/ui/PageHeader';
import { CompanyForm } from './CompanyForm';

export default function CompanyPage() {
  const query = useCompany();
  return (
    <>
      <PageHeader title="公司信息" hint="印在送货单、对账单等单据上，都可以不填" />
      <Box sx={{ maxWidth: 640 }}>
        {query.data ? (
          <CompanyForm company={query.data} />
        ) : (
          <NotLoaded query={query} whatFailed={COMPANY_FAILED} />
        )}
      </Box>
    </>
  );
}
