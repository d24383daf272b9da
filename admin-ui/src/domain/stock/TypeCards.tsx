import { Box, Button, Card, Stack, Typography } from '@mui/material';
import type { OrderItem } from '@contract';
import { TONE_COLORS } from '@/shared/theme/palette';
import { Figures } from './Figures';
import type { Direction } from './StockBar';

interface Props {
  items: OrderItem[];
  direction: Direction;
  figures: (item: OrderItem) => Record<string, number>;
  /** Says why the type can take no batch now. The text becomes its button's label. */
  blocked: (item: OrderItem) => string | undefined;
  selectedId: number | undefined;
  onSelect: (item: OrderItem) => void;
}

const selectedStyle = { borderColor: 'primary.main', bgcolor: `${TONE_COLORS.active.tint}66` };

/** A card per product type, whose button chooses the type for the next batch. */
export const TypeCards = ({ items, direction, figures, blocked, selectedId, onSelect }: Props) => (
  <Box
    sx={{ display: 'grid', gap: 1, gridTemplateColumns: 'repeat(auto-fit, minmax(250px, 1fr))' }}
  >
    {items.map((item) => {
      const name = item.product_type.display_name;
      const selected = item.id === selectedId;
      const reason = blocked(item);
      return (
        <Card
          key={item.id}
          role="group"
          aria-label={name}
          sx={{ px: 1.5, py: 1, ...(selected && selectedStyle) }}
        >
          <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Typography variant="h3" sx={{ mb: 0.5 }}>
                {name}
              </Typography>
              <Figures figures={figures(item)} />
            </Box>
            <Button
              size="small"
              variant="outlined"
              aria-pressed={selected}
              disabled={Boolean(reason)}
              onClick={() => onSelect(item)}
            >
              {reason ?? direction}
            </Button>
          </Stack>
        </Card>
      );
    })}
  </Box>
);
