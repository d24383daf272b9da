import { Box, Checkbox, FormControlLabel, Stack } from '@mui/material';
import { useRef } from 'react';
import type { Ref } from 'react';
import { useController } from 'react-hook-form';
import type { ProductType } from '@contract';
import { countOf, QuantityField } from '@/domain/orders/QuantityField';
import { GroupProblem } from '@/shared/form/GroupProblem';
import type { OrderValues } from './orderValues';

interface RowProps {
  type: ProductType;
  /** Undefined while the type is not ticked. */
  quantity: string | undefined;
  invalid: boolean;
  checkboxRef?: Ref<HTMLInputElement>;
  onChange: (quantity: string | undefined) => void;
}

function TypeRow({ type, quantity, invalid, checkboxRef, onChange }: RowProps) {
  const quantityRef = useRef<HTMLInputElement>(null);
  const ticked = quantity !== undefined;
  const toggle = () => {
    onChange(ticked ? undefined : '');
    if (!ticked) quantityRef.current?.focus();
  };
  return (
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        pl: 1.5,
        pr: 1,
        py: 0.75,
        border: 1,
        borderRadius: 1,
        borderColor: ticked ? 'primary.main' : 'divider',
      }}
    >
      <FormControlLabel
        sx={{ flex: 1, mr: 1 }}
        label={type.display_name + (type.is_active ? '' : '（已停用）')}
        control={
          <Checkbox
            checked={ticked}
            onChange={toggle}
            slotProps={{ input: { ref: checkboxRef } }}
          />
        }
      />
      <QuantityField
        ariaLabel={`${type.display_name}数量`}
        placeholder="数量"
        inputRef={quantityRef}
        value={quantity ?? ''}
        error={invalid && ticked && countOf(quantity) === 0}
        onChange={onChange}
        sx={{ flex: '0 0 128px' }}
      />
    </Stack>
  );
}

/** A checkbox and a quantity per product type. Typing a quantity ticks its type. */
export function ProductLinesInput({ types }: { types: ProductType[] }) {
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController<OrderValues, 'order_items'>({ name: 'order_items' });
  const quantityOf = (type: ProductType) =>
    value.find((line) => line.product_type_name === type.name)?.quantity;

  const change = (changed: ProductType, typed: string | undefined) =>
    onChange(
      types
        .map((type) => ({
          product_type_name: type.name,
          quantity: type === changed ? typed : quantityOf(type),
        }))
        .filter((line) => line.quantity !== undefined),
    );

  return (
    <div>
      <Box sx={{ display: 'grid', gap: 1, gridTemplateColumns: { xs: '1fr', sm: '1fr 1fr' } }}>
        {types.map((type, index) => (
          <TypeRow
            key={type.id}
            type={type}
            quantity={quantityOf(type)}
            invalid={Boolean(error)}
            checkboxRef={index === 0 ? ref : undefined}
            onChange={(typed) => change(type, typed)}
          />
        ))}
      </Box>
      <GroupProblem error={error} />
    </div>
  );
}
