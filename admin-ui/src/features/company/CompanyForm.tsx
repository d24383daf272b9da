import { Alert, Card, Stack } from '@mui/material';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useLocation, useNavigate } from 'react-router-dom';
import { checkInput, COMPANY_LABELS, companyFacts, companyInput, isLocalAddress } from '@contract';
import type { Company, CompanyField } from '@contract';
import { useCommand } from '@/shared/api/useCommand';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { useVerb } from '@/shared/api/verbs';
import { CommandForm } from '@/shared/form/CommandForm';
import { LineInput, NotesInput } from '@/shared/form/inputs';
import { SubmitBar } from '@/shared/form/SubmitBar';
import { StaleRecord } from '@/shared/records/StaleRecord';
import { AddressOffers } from './AddressOffers';
import { OPEN_TO_NETWORK } from './advice';

const valuesOf = ({ name, address, phone, bank_details, public_url }: Company) => ({
  name,
  address,
  phone,
  bank_details,
  public_url: public_url ?? '',
});

const input = (source: CompanyField) => ({ source, label: COMPANY_LABELS[source] });

const fixedBy = (setting: string) => ({
  readOnly: true,
  helperText: `由服务器的设置 ${setting} 固定，不能在这里修改`,
});

function AddressHelp() {
  const { data: network } = useVerbQuery('getNetwork', undefined);
  const { setValue } = useFormContext();
  const chosen = useWatch({ name: 'public_url' }) as string;
  if (!network) return null;
  if (network.is_local_only && isLocalAddress(location.origin) && !chosen) {
    return (
      <Alert severity="info" role="note">
        服务器现在只允许本机访问。{OPEN_TO_NETWORK}
      </Alert>
    );
  }
  const choose = (url: string) =>
    setValue('public_url', url, { shouldDirty: true, shouldValidate: true });
  return <AddressOffers network={network} chosen={chosen} onChoose={choose} />;
}

export function CompanyForm({ company }: { company: Company }) {
  const [seen, setSeen] = useState(company);
  const getCompany = useVerb('getCompany');
  const navigate = useNavigate();
  // The checklist names its own page, so that saving leads back to its next item.
  const returnTo = (useLocation().state as { returnTo?: string } | null)?.returnTo;
  const command = useCommand('updateCompany', {
    success: '公司信息已保存',
    failure: '保存公司信息失败',
    onSuccess: (saved) => (returnTo ? void navigate(returnTo) : setSeen(saved)),
  });
  const isUrlFixed = seen.fixed.includes('public_url');

  function doubt(values: object) {
    const url = companyInput.safeParse(values).data?.public_url;
    const isSlip = url && url !== seen.public_url && isLocalAddress(url);
    return isSlip ? `${url} 只能在服务器这台电脑上打开，员工的电脑和手机打不开。` : undefined;
  }

  return (
    <Card sx={{ p: 2, pt: 2.5 }}>
      <CommandForm
        command={command}
        defaultValues={valuesOf(seen)}
        check={(values) => checkInput(companyInput, { ...values, version: seen.version })}
        doubt={doubt}
      >
        <Stack spacing={2}>
          <LineInput
            {...input('name')}
            autoFocus={!seen.name}
            {...(seen.fixed.includes('name') && fixedBy('DOORFLOW_COMPANY_NAME'))}
          />
          <LineInput {...input('address')} />
          <LineInput {...input('phone')} />
          <NotesInput {...input('bank_details')} helperText="户名、开户行和账号，印在对账单上" />
          <LineInput
            {...input('public_url')}
            placeholder="http://192.168.1.20:3000"
            helperText="登录条、二维码和群机器人的链接都用它"
            {...(isUrlFixed && fixedBy('DOORFLOW_PUBLIC_URL'))}
          />
          {!isUrlFixed && <AddressHelp />}
          <SubmitBar
            command={command}
            submitLabel="保存"
            whenStale={
              <StaleRecord
                command={command}
                seen={seen}
                read={() => getCompany(undefined, {})}
                facts={companyFacts}
                onGoOn={setSeen}
              />
            }
          />
        </Stack>
      </CommandForm>
    </Card>
  );
}
