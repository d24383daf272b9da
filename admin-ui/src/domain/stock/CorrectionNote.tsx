import { Box } from '@mui/material';
import type { Correction, Tone } from '@contract';
import { describeDeed } from '@/shared/text/describe';
import { TONE_COLORS } from '@/shared/theme/palette';

/** A reversal or return of several types arrives as one entry for each. */
export function gatherEntries<Entry extends Correction>(entries: Entry[]) {
  const sameAs = (one: Entry) =>
    entries.filter(
      ({ created_at, reason }) => created_at === one.created_at && reason === one.reason,
    );
  return entries
    .filter((entry) => sameAs(entry)[0] === entry)
    .map((entry) => ({ ...entry, lines: sameAs(entry) }));
}

interface Props {
  title: string;
  tone?: Tone;
  correction: Correction;
}

/** A correction, set under the batch that it corrects. */
export const CorrectionNote = ({ title, tone = 'danger', correction }: Props) => (
  <Box sx={{ pt: 0.5 }}>
    <Box sx={{ pl: 1.25, borderLeft: 3, borderColor: TONE_COLORS[tone].solid }}>
      <Box component="strong" sx={{ color: TONE_COLORS[tone].text }}>
        {title}
      </Box>
      ：{correction.reason}
      <Box sx={{ color: 'text.secondary' }}>
        {describeDeed(correction.user, correction.created_at)}
      </Box>
    </Box>
  </Box>
);
