import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { canTake, nextActions, WORKFLOW } from '@contract';
import type { Order, Tone } from '@contract';
import { TONE_COLORS } from '../../../app/palette';
import { canOpen } from '../../../app/routes';
import { useCurrentUser } from '../../../providers/currentUser';
import { ActionButtons } from '../../../workflows/ActionButtons';
import { GUIDANCE, whoTakes } from './guidance';

interface BannerProps {
  tone: Tone;
  headline: string;
  lines: (string | undefined | false)[];
  children?: ReactNode;
}

const Banner = ({ tone, headline, lines, children }: BannerProps) => (
  <Stack
    component="section"
    aria-label="下一步"
    direction="row"
    sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1.5, p: 2, bgcolor: TONE_COLORS[tone].tint }}
  >
    <Box sx={{ flex: '1 1 280px' }}>
      <Typography variant="h6" component="h2" sx={{ color: TONE_COLORS[tone].text }}>
        {headline}
      </Typography>
      {lines.filter(Boolean).map((line, index) => (
        <Typography key={index} variant="body2" sx={{ mt: 0.25, whiteSpace: 'pre-line' }}>
          {line}
        </Typography>
      ))}
    </Box>
    <Stack
      direction="row"
      sx={{
        flexWrap: 'wrap',
        gap: 1,
        flexGrow: { xs: 1, sm: 0 },
        '& > *': { flexGrow: 1 },
        '&:empty': { display: 'none' },
      }}
    >
      {children}
    </Stack>
  </Stack>
);

/** The one thing to do next: this user's own if there is one, else whose turn it is. */
export function NextStep({ order }: { order: Order }) {
  const user = useCurrentUser();
  const waiting = nextActions(order);
  const mine = waiting.find((action) => canTake(user, action, order));
  const action = mine ?? waiting[0];

  if (!action) {
    return order.status === 'cancelled' ? (
      <Banner tone="neutral" headline="订单已取消" lines={['该订单不再继续处理。']} />
    ) : (
      <Banner tone="success" headline="订单流程已完成" lines={['没有需要处理的事项。']} />
    );
  }

  const turn = (step: typeof action) => `${whoTakes(step, order)}${WORKFLOW[step].label}`;
  const others = waiting.filter((step) => step !== action);
  const { advice, page } = GUIDANCE[action] ?? {};
  const isRejected = action === 'resubmit';

  return (
    <Banner
      tone={isRejected ? 'danger' : mine ? 'active' : 'waiting'}
      headline={mine ? `下一步：${WORKFLOW[action].label}` : `等待${turn(action)}`}
      lines={[
        isRejected && `拒绝原因：${order.review_notes}`,
        advice,
        others.length > 0 && `同时等待：${others.map(turn).join('；')}`,
      ]}
    >
      {page && canOpen(user, page.to) && (
        <Button component={Link} to={page.to}>
          前往{page.label}
        </Button>
      )}
      <ActionButtons order={order} actions={others} size="medium" variant="outlined" />
      <ActionButtons order={order} actions={[action]} size="medium" />
    </Banner>
  );
}
