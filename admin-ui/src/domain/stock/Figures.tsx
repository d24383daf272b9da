import { Box } from '@mui/material';

/** A row of quantities under their labels. */
export const Figures = ({
  figures,
  large = false,
}: {
  figures: Record<string, number>;
  large?: boolean;
}) => (
  <Box
    component="dl"
    sx={{ display: 'grid', gridAutoFlow: 'column', gridAutoColumns: '1fr', gap: 0.5, m: 0 }}
  >
    {Object.entries(figures).map(([label, value]) => (
      <div key={label}>
        <Box component="dt" sx={{ fontSize: 12, color: 'text.secondary', whiteSpace: 'nowrap' }}>
          {label}
        </Box>
        <Box
          component="dd"
          sx={{ m: 0, fontSize: large ? 20 : 15, fontWeight: 600, lineHeight: 1.4 }}
        >
          {value}
        </Box>
      </div>
    ))}
  </Box>
);
