import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { canTake, nextActions, stoppedByHold, whoTakes, WORKFLOW } from '@contract';
import type { Order } from '@contract';
import { ActionButtons } from '@/domain/orders/ActionButtons';
import { useCanOpen } from '@/domain/pages/PagesContext';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { useRecord } from '@/shared/records/RecordButton';
import { ACTIONS } from '../actions';
import { Ending } from './Ending';
import { NextStepBanner } from './NextStepBanner';

/** The one thing to do next: this user's own if there is one, else whose turn it is. */
export function NextStep() {
  const order = useRecord<Order>();
  const user = useCurrentUser();
  const canOpen = useCanOpen();
  const { data: staff } = useVerbQuery('getColleagues', undefined);
  // A change has its own warning, above this one.
  const waiting = nextActions(order).filter((action) => action !== 'acknowledgeChange');
  const mine = waiting.find((action) => canTake(user, action, order));
  const action = mine ?? waiting[0];

  // The buttons of held steps stay, since a held order can still be rejected, and shipping can
  // still be requested.
  const held = nextActions({ ...order, hold: null }).filter((step) =>
    stoppedByHold(step, order.hold),
  );
  const heldButtons = (
    <ActionButtons order={order} actions={held} size="medium" variant="outlined" />
  );

  if (!action && held.length === 0) return <Ending />;
  if (!action) {
    const steps = held.map((step) => WORKFLOW[step].label).join('、');
    return (
      <NextStepBanner tone="neutral" headline="等待解除暂停" lines={[`解除后继续：${steps}`]}>
        {heldButtons}
      </NextStepBanner>
    );
  }

  const turn = (step: typeof action) => `${whoTakes(step, order, staff)}${WORKFLOW[step].label}`;
  const others = waiting.filter((step) => step !== action);
  const { advice, page } = ACTIONS[action] ?? {};
  const isRejected = action === 'resubmit';

  return (
    <NextStepBanner
      tone={isRejected ? 'danger' : mine ? 'active' : 'waiting'}
      headline={mine ? `下一步：${WORKFLOW[action].label}` : `等待${turn(action)}`}
      lines={[
        isRejected && `拒绝原因：${order.review_notes}`,
        advice,
        others.length > 0 && `同时等待：${others.map(turn).join('；')}`,
      ]}
    >
      {page && canOpen(page.to) && (
        <Button component={Link} to={page.to}>
          前往{page.label}
        </Button>
      )}
      {heldButtons}
      <ActionButtons order={order} actions={others} size="medium" variant="outlined" />
      <ActionButtons order={order} actions={[action]} size="medium" />
    </NextStepBanner>
  );
}
