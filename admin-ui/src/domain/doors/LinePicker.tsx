import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import type { ReactNode, Ref } from 'react';
import { useController } from 'react-hook-form';
import { doorName, ofType, sumBy } from '@contract';
import { withUnit } from '@/domain/orders/describe';
import { countOf, QUANTITY_GRID, QuantityField } from '@/domain/orders/QuantityField';
import { GroupProblem } from '@/shared/form/GroupProblem';
import { AllButton } from './AllButton';
import { BuildingList } from './BuildingList';
import { CountField } from './CountField';
import type { Offer, OfferedLine, Slot } from './offer';
import { countIn, describeGuess, fitsSlot, withChecked, withTotal } from './picks';
import type { Picks } from './picks';

/** One product type's share of some lines: the whole order's, or one building's. */
interface Share {
  name: string;
  label: string;
  room: number;
  count: number;
  isWrong: boolean;
  setTotal: (typed: string) => void;
}

interface TotalProps {
  share: Share;
  label: string;
  hint: string;
  labelAbove: boolean;
  inputRef?: Ref<HTMLInputElement>;
}

/** Shows the sum of its lines, and spreads what is typed over them. */
function TotalField({ share, label, hint, labelAbove, inputRef }: TotalProps) {
  const [typed, setTyped] = useState('');
  const sum = share.count > 0 ? String(share.count) : '';
  const isCurrent =
    countOf(typed) === share.count && (share.isWrong || /^[\d０-９\s]+$/.test(typed));
  return (
    <QuantityField
      label={label}
      labelAbove={labelAbove}
      inputRef={inputRef}
      value={isCurrent ? typed : sum}
      error={share.isWrong}
      helperText={`${hint} ${withUnit(share.room)}`}
      onChange={(text) => {
        setTyped(text);
        share.setTotal(text);
      }}
    />
  );
}

const slotsOf = (lines: OfferedLine[]) => lines.flatMap((line) => line.slots);

interface Props {
  offer: Offer;
  picks: Picks;
  onChange: (picks: Picks) => void;
  /** Drawn under the totals. */
  problem?: ReactNode;
  inputRef?: Ref<HTMLInputElement>;
  children?: ReactNode;
}

/** A total for each product type and, on an order with a schedule, the lines that make it up. */
export function PickedLines({ offer, picks, onChange, problem, inputRef, children }: Props) {
  const { verb, hint, types, first } = offer;
  const hasLines = offer.lines.length > 0;
  const guesses = types.flatMap(({ name, label }) => {
    const filled = describeGuess(picks, ofType(offer.slots, name), offer);
    return filled ? `${label}的总数按顺序填到了 ${filled}。` : [];
  });

  // A picked part stays visible even after a colleague has used up its quantity.
  const isShown = (slot: Slot) => slot.quantity > 0 || slot.key in picks;
  const lines = offer.lines
    .map(({ door, slots }) => ({ door, slots: slots.filter(isShown) }))
    .filter(({ slots }) => slots.length > 0);

  const sharesIn = (among: Slot[]) =>
    types.flatMap(({ name, label, room }): Share | [] => {
      const slots = ofType(among, name);
      if (slots.length === 0) return [];
      const count = countIn(picks, slots);
      return {
        name,
        label,
        count,
        room: Math.min(
          room,
          sumBy(slots, (slot) => slot.quantity),
        ),
        isWrong: count > room || !slots.every((slot) => fitsSlot(picks, slot)),
        setTotal: (typed) => onChange(withTotal(picks, slots, typed, first)),
      };
    });

  const parts = ({ door, slots }: OfferedLine) =>
    slots.map((slot) => {
      const label = types.find(({ name }) => name === slot.product_type_name)?.label;
      const part = `${doorName(door)} ${label}`;
      const set = (typed: string) => onChange({ ...withChecked(picks, [slot]), [slot.key]: typed });
      const isAll = countIn(picks, [slot]) === slot.quantity;
      return (
        <span key={slot.key} className="part">
          {label}
          <CountField
            label={part}
            value={picks[slot.key] ?? ''}
            invalid={!fitsSlot(picks, slot)}
            onChange={set}
          />
          <button
            type="button"
            tabIndex={-1}
            aria-label={`${part} 全部 ${withUnit(slot.quantity)}`}
            onClick={() => set(isAll ? '' : String(slot.quantity))}
          >
            / {slot.quantity}
          </button>
        </span>
      );
    });

  return (
    <Stack spacing={1}>
      <div>
        <Box sx={QUANTITY_GRID}>
          {sharesIn(offer.slots.filter(isShown)).map((share, index) => (
            <TotalField
              key={share.name}
              share={share}
              label={`${share.label}${verb}数量`}
              hint={hint}
              labelAbove={hasLines}
              inputRef={index === 0 ? inputRef : undefined}
            />
          ))}
        </Box>
        {problem}
      </div>
      {guesses.length > 0 && (
        <Alert severity="warning" role="note">
          {guesses.join('')}请核对，不符就逐行修改。
          <Button
            variant="outlined"
            color="inherit"
            sx={{ display: 'flex', mt: 1 }}
            onClick={() => onChange(withChecked(picks, offer.slots))}
          >
            与实物相符
          </Button>
        </Alert>
      )}
      {hasLines && (
        <>
          <Typography variant="body2" color="textSecondary">
            点楼栋旁的按钮选中整栋；或填写总数，按明细顺序分配后再逐行修改。
          </Typography>
          {children}
          <BuildingList
            label="选择明细"
            lines={lines}
            summary={(building) =>
              sharesIn(slotsOf(building.lines)).map(({ name, label, count, room, setTotal }) => (
                <AllButton
                  key={name}
                  name={`${building.name}全部${label}`}
                  {...{ count, room }}
                  onChange={(isAll) => setTotal(isAll ? String(room) : '')}
                >
                  {label} {count}/{room}
                </AllButton>
              ))
            }
            lead={(building) =>
              building.lines.length > 1 &&
              building.lines.length < lines.length && (
                <Box sx={{ ...QUANTITY_GRID, gap: 1, p: 1, pt: 1.5 }}>
                  {sharesIn(slotsOf(building.lines)).map((share) => (
                    <TotalField
                      key={share.name}
                      share={share}
                      label={`${building.name}${share.label}`}
                      hint={hint}
                      labelAbove
                    />
                  ))}
                </Box>
              )
            }
            parts={parts}
          />
        </>
      )}
    </Stack>
  );
}

/** `PickedLines` as the form's input `doors`, which `checkPicked` reads. */
export function LinePicker(props: Pick<Props, 'offer' | 'children'>) {
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController<{ doors: Picks }, 'doors'>({ name: 'doors' });
  return (
    <PickedLines
      {...props}
      picks={value}
      onChange={onChange}
      inputRef={ref}
      problem={<GroupProblem error={error} />}
    />
  );
}
