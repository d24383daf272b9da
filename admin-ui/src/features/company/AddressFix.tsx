import { Button, Stack, TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { checkInput, COMPANY_LABELS, companyInput } from '@contract';
import type { Company, Network } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { AddressOffers } from './AddressOffers';
import { OPEN_TO_NETWORK } from './advice';

/** Sets the public address without leaving the page, which may hold passwords that show only once. */
export default function AddressFix({ company, network }: { company: Company; network: Network }) {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const { run, isPending, failure } = useCommand('updateCompany', { failure: '保存地址失败' });
  const save = (public_url: string) => {
    const checked = checkInput(companyInput, { public_url, version: company.version });
    setProblem(checked.errors?.public_url);
    if (!checked.errors) void run(checked.data);
  };
  return (
    <Stack spacing={1.5}>
      {network.is_local_only && (
        <Typography variant="body2">服务器现在只允许本机访问。{OPEN_TO_NETWORK}</Typography>
      )}
      {company.fixed.includes('public_url') ? (
        <Typography variant="body2">
          这个地址由服务器的设置 DOORFLOW_PUBLIC_URL 固定，要请维护人员修改。
        </Typography>
      ) : (
        <>
          <AddressOffers network={network} disabled={isPending} onChoose={save} />
          <Stack direction="row" spacing={1} sx={{ alignItems: 'flex-start', maxWidth: 480 }}>
            <TextField
              label={COMPANY_LABELS.public_url}
              placeholder="http://192.168.1.20:3000"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
              error={Boolean(problem ?? failure)}
              helperText={problem ?? failure}
            />
            <Button
              variant="outlined"
              disabled={!typed.trim()}
              loading={isPending}
              onClick={() => save(typed)}
              sx={{ flex: 'none' }}
            >
              保存地址
            </Button>
          </Stack>
        </>
      )}
    </Stack>
  );
}
