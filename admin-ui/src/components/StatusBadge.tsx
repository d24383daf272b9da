import { Box } from '@mui/material';
import { APPROVAL_STATUS, orderStatusLook } from '@contract';
import type { ApprovalStatus, StatusLook } from '@contract';
import { TONE_COLORS } from '../app/palette';

export const Badge = ({ label, tone }: StatusLook) => (
  <Box
    component="span"
    sx={{
      display: 'inline-block',
      px: 1,
      borderRadius: 1,
      fontSize: 12,
      fontWeight: 500,
      lineHeight: '22px',
      whiteSpace: 'nowrap',
      color: TONE_COLORS[tone].text,
      bgcolor: TONE_COLORS[tone].tint,
    }}
  >
    {label}
  </Box>
);

export const StatusBadge = ({ status }: { status: string }) => (
  <Badge {...orderStatusLook(status)} />
);

export const ApprovalBadge = ({ status }: { status: ApprovalStatus }) => (
  <Badge {...APPROVAL_STATUS[status]} />
);
