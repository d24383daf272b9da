import { Box, Stack, Typography } from '@mui/material';
import { Section } from '@/shared/ui/Section';
import type { SheetReport } from '@/spreadsheets/import/read-import';
import { grouped } from '@/spreadsheets/refusals';
import { Choices } from './QuestionList';
import type { Answering } from './QuestionList';

/** Says which sheet and column was taken for what, and names all that was left unread. */
export const SheetList = ({ sheets, ...answering }: Answering & { sheets: SheetReport[] }) => (
  <Section title="文件是怎么读的">
    <Stack component="ul" spacing={1.5} sx={{ listStyle: 'none', p: 0, overflowWrap: 'anywhere' }}>
      {sheets.map(({ name, choice, rows, columns, notices }) => (
        <li key={name}>
          <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: '4px 12px' }}>
            <Box component="strong" sx={{ fontWeight: 600 }}>
              工作表“{name}”
            </Box>
            {choice?.proposed && <Choices size="small" question={choice} {...answering} />}
            {rows !== undefined && <span>读入 {grouped(rows)} 行</span>}
          </Stack>
          {columns.length > 0 && (
            <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
              {columns.join('，')}
            </Typography>
          )}
          {notices.length > 0 && <Typography variant="body2">{notices.join('；')}。</Typography>}
        </li>
      ))}
    </Stack>
  </Section>
);
