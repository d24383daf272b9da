import { Box, Stack, Typography } from '@mui/material';
import { describeQuantities, EVENT_TYPE, FILE_FIELD } from '@contract';
import type { OrderEvent, StatusLook } from '@contract';
import { COLORS, TONE_COLORS } from '../../../app/palette';
import { describePerson } from '../../../components/cells';
import { formatDateTime } from '../../../components/dates';
import { FileLink } from '../../../components/FileLink';
import { LoadFailure } from '../../../components/LoadFailure';
import { Loading } from '../../../components/Loading';
import { Section } from '../../../components/Section';
import { Badge } from '../../../components/StatusBadge';
import { POLL_MS, useVerbQuery } from '../../../providers/useVerbQuery';

/** A tab left open over an update may meet an event type that it does not know. */
const LOOKS: Partial<Record<string, StatusLook>> = EVENT_TYPE;

const entryStyle = (color: string) => ({
  position: 'relative',
  ml: 0.5,
  pl: 2,
  pb: 1.75,
  fontSize: 13,
  borderLeft: `1px solid ${COLORS.line}`,
  '&:last-child': { pb: 0, borderColor: 'transparent' },
  '&::before': {
    content: '""',
    position: 'absolute',
    left: -5,
    top: 0,
    width: 9,
    height: 9,
    borderRadius: '50%',
    bgcolor: color,
  },
});

function Entry({ event }: { event: OrderEvent }) {
  const { batch, changes, files, notes } = event;
  return (
    <Box component="li" sx={entryStyle(TONE_COLORS[LOOKS[event.type]?.tone ?? 'neutral'].solid)}>
      <Stack spacing={0.25} sx={{ position: 'relative', top: -6, mb: -0.75 }}>
        <Typography sx={{ fontWeight: 600 }}>
          {event.label} {event.self_approved && <Badge label="本人审批" tone="waiting" />}
        </Typography>
        <Typography variant="caption" color="textSecondary">
          {describePerson(event.actor)} · {formatDateTime(event.created_at)}
        </Typography>
        {batch && (
          <div>
            {batch.batch_number}：{describeQuantities(batch.items)}
          </div>
        )}
        {changes.map(({ field, label, before, after }) => (
          <div key={field}>
            {label}：
            <Box component="del" sx={{ color: 'text.secondary' }}>
              {before || '无'}
            </Box>{' '}
            → {after || '无'}
          </div>
        ))}
        {notes && (
          <Box
            sx={{
              px: 1,
              py: 0.5,
              borderRadius: 1,
              bgcolor: 'background.default',
              whiteSpace: 'pre-line',
            }}
          >
            {notes}
          </Box>
        )}
        {files.map((file) => (
          <div key={file.field + file.url}>
            {FILE_FIELD[file.field].label}：<FileLink {...file} />{' '}
            {file.superseded && <Badge label="已替换" tone="neutral" />}
          </div>
        ))}
      </Stack>
    </Box>
  );
}

/** Everything that has happened to the order, the latest first. */
export function Timeline({ orderId }: { orderId: number }) {
  const query = useVerbQuery('getOrderEvents', { id: orderId }, { pollMs: POLL_MS });
  return (
    <Section title="时间线">
      {query.isPending && <Loading />}
      {!query.data && <LoadFailure query={query} whatFailed="获取时间线失败" />}
      <Box component="ol" sx={{ m: 0, p: 0, pt: 0.75, listStyle: 'none' }}>
        {query.data?.map((event) => <Entry key={event.id} event={event} />).reverse()}
      </Box>
    </Section>
  );
}
