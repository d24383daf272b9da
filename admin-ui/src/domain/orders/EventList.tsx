import { Box, Stack, Typography } from '@mui/material';
import { describeQuantities, EVENT_TYPE, FILE_FIELD, orderStatusLook } from '@contract';
import type { EventType, OrderEvent, StatusLook } from '@contract';
import { FileLink } from '@/shared/files/FileLink';
import { describeDeed } from '@/shared/text/describe';
import { COLORS, TONE_COLORS } from '@/shared/theme/palette';
import { Badge } from '@/shared/ui/badges';
import { CommentBody } from './CommentBody';
import { Difference } from './Difference';
import { EventLines, isDoorLine } from './EventLines';
import { isAboutHold, UNPRINTED } from './HoldNotice';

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

/** The corrections that can also move an order's status. */
const MAY_CHANGE_STATUS: EventType[] = ['inbound_reversed', 'outbound_returned', 'amended'];
/** These events set a value for the first time, so “无 →” would only be noise. */
const STATES_FIRST_VALUES: EventType[] = [
  'outbound_requested',
  'outbound_resubmitted',
  'held',
  'progress_recorded',
];
const NOTES_ARE_A_REASON: EventType[] = [
  ...MAY_CHANGE_STATUS,
  'outbound_withdrawn',
  'file_replaced',
  'change_requested',
  'change_withdrawn',
  'change_lapsed',
  'held',
  'released',
  'cancelled',
  'completed',
];

const notesStyle = {
  px: 1,
  py: 0.5,
  borderRadius: 1,
  bgcolor: 'background.default',
  whiteSpace: 'pre-line',
};

const Version = ({ file }: { file: OrderEvent['files'][number] }) => (
  <>
    <FileLink {...file} /> {file.superseded && <Badge label="已替换" tone="neutral" />}
  </>
);

function Differences({ event }: { event: OrderEvent }) {
  const { type, changes, files, from_status: from, to_status: to } = event;
  return (
    <>
      {changes
        .filter((change) => !isDoorLine(change))
        .map(({ field, after, ...change }) => {
          if (!change.before && STATES_FIRST_VALUES.includes(type)) {
            return (
              <div key={field} style={{ whiteSpace: 'pre-line' }}>
                {change.label}：{after || '无'}
              </div>
            );
          }
          const file = files.find((attached) => attached.field === field);
          return (
            <Difference key={field} {...change} after={file ? <Version file={file} /> : after} />
          );
        })}
      <EventLines event={event} />
      {MAY_CHANGE_STATUS.includes(type) && from && from !== to && (
        <Difference
          label="状态"
          before={orderStatusLook(from).label}
          after={orderStatusLook(to).label}
        />
      )}
    </>
  );
}

/** `reversed` marks a receipt that has been reversed in full. */
function TimelineEntry({ event, reversed }: { event: OrderEvent; reversed?: boolean }) {
  const { batch, changes, files, notes } = event;
  const isComment = event.type === 'commented';
  const otherFiles = isComment
    ? []
    : files.filter((file) => !changes.some(({ field }) => field === file.field));
  return (
    <Box component="li" sx={entryStyle(TONE_COLORS[LOOKS[event.type]?.tone ?? 'neutral'].solid)}>
      <Stack spacing={0.25} sx={{ position: 'relative', top: -6, mb: -0.75 }}>
        <Typography sx={{ fontWeight: 600 }}>
          {event.label} {event.self_approved && <Badge label="本人审批" tone="waiting" />}
          {event.despite_hold && <Badge label="暂停期间特批" tone="danger" />}
          {reversed && <Badge label="已红冲" tone="danger" />}
        </Typography>
        <Typography variant="caption" color="textSecondary">
          {describeDeed(event.actor, event.created_at)}
        </Typography>
        {batch && (
          <div>
            {batch.batch_number}：{event.type === 'outbound_returned' && '退回'}
            {describeQuantities(batch.items)}
          </div>
        )}
        <Differences event={event} />
        {isComment && <CommentBody comment={event} />}
        {notes && !isComment && (
          <Box sx={[notesStyle, isAboutHold(event) && UNPRINTED]}>
            {NOTES_ARE_A_REASON.includes(event.type) && '原因：'}
            {notes}
          </Box>
        )}
        {otherFiles.map((file) => (
          <div key={file.field + file.url}>
            {FILE_FIELD[file.field].label}：<Version file={file} />
          </div>
        ))}
      </Stack>
    </Box>
  );
}

interface Props {
  events: OrderEvent[];
  isReversed?: (event: OrderEvent) => boolean;
}

export const EventList = ({ events, isReversed }: Props) => (
  <Box component="ol" sx={{ m: 0, p: 0, pt: 0.75, listStyle: 'none' }}>
    {events.map((event) => (
      <TimelineEntry key={event.id} event={event} reversed={isReversed?.(event)} />
    ))}
  </Box>
);
