import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Button } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import type { OutboundActionResult, OutboundSummary } from '@contract';
import { PATHS } from '@/domain/pages/paths';

type Look = Pick<ButtonProps, 'variant'>;

const PrintTruckButton = ({ ids, variant }: Look & { ids: number[] }) => (
  <Button
    component={Link}
    to={`${PATHS.truckPapers}?ids=${ids.toSorted((a, b) => a - b).join()}`}
    variant={variant}
    startIcon={<PrintOutlined />}
  >
    打印装车单和送货单
  </Button>
);

/** Goes in the `SelectionBar` of a list of batches. */
export const PrintTicked = (look: Look) => (
  <PrintTruckButton {...look} ids={useListContext<OutboundSummary>().selectedIds} />
);

/**
 * The `after` of a ticked step that makes or approves batches. Papers are stamped until approval, so
 * the button stands out only after it.
 */
export const printSaved = (saved: { result: OutboundActionResult }[]) => (
  <PrintTruckButton
    variant={saved[0]?.result.batch.approval_status === 'approved' ? 'contained' : 'text'}
    ids={saved.map(({ result }) => result.batch.id)}
  />
);
