import { Typography } from '@mui/material';
import { BooleanInput } from 'react-admin';
import { can } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { ASK_AN_ADMIN, OVERRIDE_LABEL } from './approval-notes';

/**
 * Shown when the batch's order is held. It says why the batch cannot be approved, or lets an admin
 * approve it anyway.
 */
export const HoldOverrideInput = () =>
  can(useCurrentUser(), 'orders.override') ? (
    <BooleanInput
      source="despite_hold"
      label={OVERRIDE_LABEL}
      helperText="须在审批意见里写明理由，时间线会标明特批。订单仍保持暂停。"
    />
  ) : (
    <Typography color="error">{ASK_AN_ADMIN}</Typography>
  );
