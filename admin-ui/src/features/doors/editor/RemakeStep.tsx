import {
  Alert,
  Box,
  Button,
  FormControlLabel,
  Radio,
  RadioGroup,
  Stack,
  Typography,
} from '@mui/material';
import { doorName } from '@contract';
import type { ChangedDoor, Door, TypeLabel } from '@contract';
import { DialogBody } from '@/shared/dialogs/DialogFrame';
import { withUnit } from '@/shared/text/describe';
import { FieldChanges } from '../FieldChanges';
import { PagedItems } from '../PagedItems';
import { StepFooter } from './StepFooter';

interface Props {
  changes: ChangedDoor<Door>[];
  labelOf: TypeLabel;
  onAnswer: (ids: number[], remake: boolean) => void;
  onDone: () => void;
  onBack: () => void;
}

const ANSWERS = [
  { remake: false, label: '更正笔误' },
  { remake: true, label: '需要重做' },
];

/** Doors that are already made have a new size, rating or hand: were they made right? */
export function RemakeStep({ changes, labelOf, onAnswer, onDone, onBack }: Props) {
  const open = changes.filter(({ after }) => after.remake === undefined);
  const madeOf = ({ parts }: Door) =>
    parts
      .filter((part) => part.inbound_quantity > 0)
      .map(({ product_type_name: name, inbound_quantity, outbound_quantity }) => {
        const shipped = outbound_quantity > 0 ? `（已出库 ${outbound_quantity}）` : '';
        return `${labelOf(name)} ${withUnit(inbound_quantity)}${shipped}`;
      })
      .join('、');

  return (
    <>
      <DialogBody>
        <Alert severity="warning">
          这些门已有入库，又改了尺寸、耐火等级或开向。做好的门没错、只是当初录错，选“更正笔误”；做好的门不能用了，选“需要重做”，仓库会收到报废提醒。
        </Alert>
        <PagedItems
          label="已有入库的行"
          items={changes.map((change) => ({ id: change.before.id, change }))}
        >
          {({ id, change }) => (
            <Stack direction="row" sx={{ flex: 1, flexWrap: 'wrap', alignItems: 'center' }}>
              <Box sx={{ flex: '1 1 280px' }}>
                {doorName(change.before)}：<FieldChanges change={change} labelOf={labelOf} />
                <Typography variant="body2" color="textSecondary">
                  已入库：{madeOf(change.before)}
                </Typography>
              </Box>
              <RadioGroup
                row
                aria-label={doorName(change.before)}
                value={String(change.after.remake)}
              >
                {ANSWERS.map(({ remake, label }) => (
                  <FormControlLabel
                    key={label}
                    label={label}
                    value={String(remake)}
                    control={<Radio onChange={() => onAnswer([id], remake)} />}
                  />
                ))}
              </RadioGroup>
            </Stack>
          )}
        </PagedItems>
        {open.length > 1 && (
          <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
            {ANSWERS.map(({ remake, label }) => (
              <Button
                key={label}
                variant="outlined"
                onClick={() =>
                  onAnswer(
                    open.map(({ before }) => before.id),
                    remake,
                  )
                }
              >
                其余都是{label}
              </Button>
            ))}
          </Stack>
        )}
      </DialogBody>
      <StepFooter
        status={open.length > 0 && `还有 ${open.length} 行没有选择`}
        disabled={open.length > 0}
        onBack={onBack}
        onClick={onDone}
      >
        确定
      </StepFooter>
    </>
  );
}
