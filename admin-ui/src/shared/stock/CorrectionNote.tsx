import { Box } from '@mui/material';
import type { Correction, Tone } from '@contract';
import { describeDeed } from '@/shared/text/describe';
import { TONE_COLORS } from '@/shared/theme/palette';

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
