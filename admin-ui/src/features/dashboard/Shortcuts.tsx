import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, ButtonBase, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { useCanOpen } from '@/domain/pages/PagesContext';
import { Badge } from '@/shared/ui/badges';
import { Section } from '@/shared/ui/Section';

export interface Shortcut {
  label: string;
  hint: string;
  to: string;
  count?: number;
  /** The count is of orders that wait for someone, and is not just a total. */
  waiting?: boolean;
}

const tile = {
  gap: 1,
  px: 1.5,
  py: 1,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  textAlign: 'left',
  '&:hover': { bgcolor: 'action.hover' },
};

/** Links to other pages, leaving out those that the viewer may not open. */
export function Shortcuts({ title, links }: { title: string; links: Shortcut[] }) {
  const canOpen = useCanOpen();
  return (
    <Section title={title}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(250px, 1fr))',
          gap: 1,
        }}
      >
        {links
          .filter(({ to }) => canOpen(to))
          .map(({ label, hint, to, count = 0, waiting }) => (
            <ButtonBase key={to} component={Link} to={to} sx={tile}>
              <Box sx={{ flex: 1 }}>
                <Typography sx={{ fontWeight: 500 }}>{label}</Typography>
                <Typography variant="body2" color="textSecondary">
                  {hint}
                </Typography>
              </Box>
              {count > 0 && <Badge label={String(count)} tone={waiting ? 'waiting' : 'neutral'} />}
              <ChevronRight fontSize="small" color="secondary" />
            </ButtonBase>
          ))}
      </Box>
    </Section>
  );
}
