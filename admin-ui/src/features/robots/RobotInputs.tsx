import { BooleanInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { ROBOT_KEYWORD, ROBOT_VENDOR, ROBOT_VENDORS } from '@contract';
import type { Robot } from '@contract';
import { SecretInput } from '@/shared/form/accountInputs';
import { LineInput, RadioInput } from '@/shared/form/inputs';
import { HANDOVERS } from './event-choices';
import { EventsInput } from './EventsInput';

const VENDOR_CHOICES = ROBOT_VENDORS.map((id) => ({ id, name: ROBOT_VENDOR[id].label }));

export const valuesOf = (robot?: Robot) => ({
  name: robot?.name ?? '',
  vendor: robot?.vendor ?? 'wecom',
  url: '',
  secret: '',
  drops_secret: false,
  events: robot?.events ?? HANDOVERS,
});
type Values = ReturnType<typeof valuesOf>;

/** A blank secret is left out, which keeps the stored one. */
export function fieldsOf({ secret, drops_secret, ...fields }: Values) {
  if (drops_secret) return { ...fields, secret: '' };
  return ROBOT_VENDOR[fields.vendor].signs && secret?.trim() ? { ...fields, secret } : fields;
}

function WebhookInputs({ robot }: { robot?: Robot }) {
  const [vendor, dropsSecret] = useWatch<Values, ['vendor', 'drops_secret']>({
    name: ['vendor', 'drops_secret'],
  });
  const { label, signs } = ROBOT_VENDOR[vendor];
  const kept = '已保存，不再显示。留空则不修改';
  const howToSign = `安全设置选了签名时填写；选关键词时，请把关键词设为 ${ROBOT_KEYWORD}`;
  return (
    <>
      <LineInput
        source="url"
        label="机器人地址"
        type="url"
        isRequired={!robot}
        helperText={robot ? kept : `在${label}群里添加机器人，把它的 Webhook 地址粘贴到这里`}
      />
      {signs && !dropsSecret && (
        <SecretInput
          source="secret"
          label="签名密钥"
          isRequired={false}
          helperText={robot?.has_secret ? kept : howToSign}
        />
      )}
      {robot?.has_secret && (
        <BooleanInput source="drops_secret" label="不再使用签名" helperText={false} />
      )}
    </>
  );
}

export const RobotInputs = ({ robot }: { robot?: Robot }) => (
  <>
    <LineInput source="name" label="机器人名称" isRequired autoFocus />
    {!robot && <RadioInput source="vendor" label="平台" choices={VENDOR_CHOICES} />}
    <WebhookInputs robot={robot} />
    <EventsInput />
  </>
);
