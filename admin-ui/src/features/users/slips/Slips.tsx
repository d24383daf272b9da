import { Alert, AlertTitle, Box, Button, Stack, Typography } from '@mui/material';
import { createPortal } from 'react-dom';
import { isClosedToStaff, isLocalAddress } from '@contract';
import { siteAddress } from '@/domain/print/letterhead';
import { PrintButton } from '@/domain/print/Paper';
import { COMPANY_FAILED, useCompany } from '@/domain/print/useCompany';
import { AddressFix } from '@/features/company';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { SlipSheet } from './SlipSheet';
import type { Slip } from './SlipSheet';

/** An open dialog locks the body's scrolling, which would cut the print off after one page. */
const ONLY_SLIPS = `@page { size: A4; margin: 12mm; }
@media print {
  body { overflow: visible !important; padding: 0 !important; background: none !important; }
  body > :not(.slips-on-paper) { display: none !important; }
}`;

/** Shows and prints sign-in slips. While it is on screen, a print holds nothing else. */
export default function Slips({ slips }: { slips: Slip[] }) {
  const companyQuery = useCompany();
  // The server may be restarted for the network while the passwords wait here.
  const networkQuery = useVerbQuery('getNetwork', undefined, { pollMs: POLL_MS });
  const { data: company } = companyQuery;
  const { data: network } = networkQuery;
  if (!company) return <NotLoaded query={companyQuery} whatFailed={COMPANY_FAILED} />;
  if (!network) return <NotLoaded query={networkQuery} whatFailed="获取服务器地址失败" />;

  const address = siteAddress(company);
  const isClosed =
    address === location.origin ? isLocalAddress(address) : isClosedToStaff(address, network);
  const sheet = (
    <SlipSheet slips={slips} company={company.name} address={isClosed ? undefined : address} />
  );
  return (
    <Stack spacing={1.5}>
      {isClosed ? (
        <Alert severity="warning" sx={{ '& .MuiAlert-message': { flex: 1 } }}>
          <AlertTitle>员工打不开 {address}，请先定下登录条上的地址</AlertTitle>
          <AddressFix company={company} network={network} />
          <Button color="inherit" size="small" onClick={() => print()} sx={{ mt: 1, ml: -0.5 }}>
            不带地址打印
          </Button>
        </Alert>
      ) : (
        <Box>
          <PrintButton label="打印登录条" />
        </Box>
      )}
      <Typography variant="body2" color="textSecondary">
        共 {slips.length}{' '}
        张，沿虚线剪开发给本人。密码只显示这一次；没有登录过的人，以后可以在用户管理里补打。
      </Typography>
      <Box tabIndex={0} sx={{ maxHeight: 360, overflowY: 'auto' }}>
        {sheet}
      </Box>
      {createPortal(
        <div className="slips-on-paper">
          <style>{ONLY_SLIPS}</style>
          {sheet}
        </div>,
        document.body,
      )}
    </Stack>
  );
}
