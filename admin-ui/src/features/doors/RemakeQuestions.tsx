import {
  Alert,
  Box,
  Button,
  Checkbox,
  FormControlLabel,
  Radio,
  RadioGroup,
  Stack,
  Typography,
} from '@mui/material';
import { doorName } from '@contract';
import type { TypeLabel } from '@contract';
import { withUnit } from '@/domain/orders/describe';
import { FieldDifferences } from './FieldDifferences';
import { PagedItems } from './PagedItems';
import { obstacleIn } from './remake-answers';
import type { Answer, Answers, RevisedLine } from './remake-answers';

interface Props {
  changes: RevisedLine[];
  labelOf: TypeLabel;
  onAnswer: (answers: Answers) => void;
}

type Answering = Pick<Props, 'labelOf' | 'onAnswer'>;

const ANSWERS = [
  { remake: false, label: '更正笔误' },
  { remake: true, label: '需要重做' },
];

const answering = (changes: RevisedLine[], answer: (change: RevisedLine) => Answer) =>
  new Map<number | undefined, Answer>(changes.map((change) => [change.before.id, answer(change)]));

const madeParts = ({ before }: RevisedLine) =>
  before.parts.filter((part) => part.inbound_quantity > 0);

/**
 * Offers a checkbox for each part of these remade lines. Ticking it keeps that part's stock from
 * being scrapped.
 */
function SparedParts(props: Answering & { label: string; changes: RevisedLine[] }) {
  const { label, changes, labelOf, onAnswer } = props;
  // A part with no stock yet is offered too, since some may come while a change request waits.
  const namesIn = ({ before }: RevisedLine) => before.product_type_names;
  const tick = (name: string) => {
    const having = changes.filter((change) => namesIn(change).includes(name));
    const spared = having.filter(({ after }) => after.spared_parts?.includes(name)).length;
    const spare = (isOn: boolean) =>
      answering(having, ({ after: { spared_parts = [] } }) => ({
        spared_parts: [...spared_parts.filter((other) => other !== name), ...(isOn ? [name] : [])],
      }));
    return (
      <FormControlLabel
        key={name}
        label={labelOf(name)}
        control={
          <Checkbox
            checked={spared === having.length}
            indeterminate={spared > 0 && spared < having.length}
            onChange={(_, isOn) => onAnswer(spare(isOn))}
          />
        }
      />
    );
  };
  return (
    <Stack
      role="group"
      aria-label={label}
      direction="row"
      sx={{ flexBasis: '100%', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}
    >
      <Typography variant="body2" sx={{ flexBasis: { xs: '100%', sm: 'auto' } }}>
        {label}：
      </Typography>
      {[...new Set(changes.flatMap(namesIn))].map(tick)}
    </Stack>
  );
}

function Question({ change, labelOf, onAnswer }: Answering & { change: RevisedLine }) {
  const made = madeParts(change).map(
    ({ product_type_name, inbound_quantity, outbound_quantity }) => {
      const shipped = outbound_quantity > 0 ? `（已出库 ${outbound_quantity}）` : '';
      return `${labelOf(product_type_name)} ${withUnit(inbound_quantity)}${shipped}`;
    },
  );
  const obstacle = obstacleIn(change, labelOf);
  return (
    <Stack direction="row" sx={{ flex: 1, flexWrap: 'wrap', alignItems: 'center' }}>
      <Box sx={{ flex: '1 1 280px' }}>
        {doorName(change.before)}：<FieldDifferences change={change} labelOf={labelOf} />
        <Typography variant="body2" color="textSecondary">
          已入库：{made.join('、') || '尚未盘点'}
        </Typography>
      </Box>
      <RadioGroup row aria-label={doorName(change.before)} value={String(change.after.remake)}>
        {ANSWERS.map(({ remake, label }) => (
          <FormControlLabel
            key={label}
            label={label}
            value={String(remake)}
            control={<Radio onChange={() => onAnswer(answering([change], () => ({ remake })))} />}
          />
        ))}
      </RadioGroup>
      {change.after.remake && change.before.parts.length > 1 && (
        <SparedParts label="不报废、继续使用" changes={[change]} {...{ labelOf, onAnswer }} />
      )}
      {obstacle && (
        <Typography variant="body2" color="error" sx={{ flexBasis: '100%' }}>
          {obstacle}
        </Typography>
      )}
    </Stack>
  );
}

/**
 * Asks whether doors that are already made must be remade, after their size, rating or hand was
 * changed.
 */
export default function RemakeQuestions({ changes, labelOf, onAnswer }: Props) {
  const open = changes.filter(({ after }) => after.remake === undefined);
  const remade = changes.filter((change) => change.after.remake && madeParts(change).length > 0);
  return (
    <>
      <Alert severity="warning">
        这些门已有入库，又改了尺寸、耐火等级或开向。做好的门没错、只是当初录错，选“更正笔误”；做好的门不能用了，选“需要重做”，未出库的库存将随修改一起报废。
      </Alert>
      <PagedItems
        label="已有入库的行"
        items={changes.map((change) => ({ id: change.before.id, change }))}
      >
        {({ change }) => <Question {...{ change, labelOf, onAnswer }} />}
      </PagedItems>
      {open.length > 1 && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
          {ANSWERS.map(({ remake, label }) => (
            <Button
              key={label}
              variant="outlined"
              onClick={() => onAnswer(answering(open, () => ({ remake })))}
            >
              其余都是{label}
            </Button>
          ))}
        </Stack>
      )}
      {remade.length > 1 && (
        <div>
          <SparedParts label="重做的各行都继续使用" changes={remade} {...{ labelOf, onAnswer }} />
        </div>
      )}
    </>
  );
}
