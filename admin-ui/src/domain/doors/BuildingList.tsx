import ChevronRight from '@mui/icons-material/ChevronRight';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, Button, Stack, TextField, Typography } from '@mui/material';
import { useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { doorMatches, doorName, LIMITS, sizeBesideName } from '@contract';
import type { DoorDescription } from '@contract';
import { useFirst } from '@/shared/list/useFirst';
import { useTypedSearch } from '@/shared/list/useTypedSearch';
import { COLORS, TONE_COLORS } from '@/shared/theme/palette';
import { PHONE_QUERY } from '@/shared/theme/theme';
import { byBuilding } from './lines';
import type { Building } from './lines';

/** Only this many are drawn until the user asks for more, which keeps 2,000 lines quick. */
const AT_ONCE = { buildings: 10, lines: 30 };
const SEARCHED_ABOVE = 8;

/** Lines are plain elements under one style sheet, because a keystroke redraws every open line. */
const lineStyles = {
  m: 0,
  p: 0,
  listStyle: 'none',
  '& li, & .parts, & .part': { display: 'flex', alignItems: 'center' },
  '& li': {
    flexWrap: 'wrap',
    gap: '2px 12px',
    p: '6px 8px',
    borderTop: `1px solid ${COLORS.line}`,
  },
  '& .door': { flex: '1 1 150px', minWidth: 0 },
  '& small': { color: COLORS.muted, fontSize: 12 },
  '& .parts': { flexWrap: 'wrap', gap: '4px 8px', fontSize: 13 },
  '& .part': { gap: '4px' },
  '& input, & li button': { height: 32, font: 'inherit', [PHONE_QUERY]: { height: 44 } },
  '& input': {
    width: 52,
    p: '0 4px',
    border: '1px solid #b4bdc9',
    borderRadius: '6px',
    fontSize: 16,
    textAlign: 'center',
  },
  '& input[aria-invalid=true]': { borderColor: 'error.main', bgcolor: TONE_COLORS.danger.tint },
  '& li button': {
    minWidth: 44,
    p: 0,
    border: 0,
    background: 'none',
    color: 'primary.main',
    textAlign: 'left',
    cursor: 'pointer',
  },
};

/** Enter goes on to the next field, as in a spreadsheet, and does not send a half-filled form. */
function stepOnEnter(event: KeyboardEvent<HTMLElement>) {
  if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const inputs = [...event.currentTarget.querySelectorAll('input')];
  inputs[inputs.indexOf(event.target) + 1]?.focus();
}

type Line = { door: DoorDescription & { id: number } };

interface Drawing<L> {
  /** Drawn beside a building's name, whether the building is open or closed. */
  summary?: (building: Building<L>) => ReactNode;
  /** Drawn above the lines of an open building. */
  lead?: (building: Building<L>) => ReactNode;
  /** A line's figures or fields, each in an element of the class `part`. */
  parts: (line: L) => ReactNode;
}

function BuildingLines<L extends Line>(
  props: Drawing<L> & { building: Building<L>; open: boolean },
) {
  const { building, summary, lead, parts } = props;
  const [isOpen, setOpen] = useState(props.open);
  const [lines, more] = useFirst(building.lines, AT_ONCE.lines, '行');
  return (
    <Box
      role="group"
      aria-label={building.name}
      sx={{ border: 1, borderColor: 'divider', borderRadius: 1, overflow: 'hidden' }}
    >
      <Stack
        direction="row"
        sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 0.5, p: 0.5, bgcolor: COLORS.subtle }}
      >
        <Button
          color="inherit"
          aria-expanded={isOpen}
          startIcon={isOpen ? <ExpandMore /> : <ChevronRight />}
          onClick={() => setOpen(!isOpen)}
          sx={{ flex: '1 1 auto', justifyContent: 'flex-start', whiteSpace: 'normal' }}
        >
          <strong>{building.name}</strong>（{building.lines.length} 行）
        </Button>
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 0.5, flexGrow: { xs: 1, sm: 0 } }}>
          {summary?.(building)}
        </Stack>
      </Stack>
      {isOpen && (
        <>
          {lead?.(building)}
          <Box component="ul" sx={lineStyles}>
            {lines.map((line) => {
              const { door } = line;
              return (
                <li key={door.id}>
                  <div className="door">
                    {doorName({ ...door, building: '' })}{' '}
                    <small>{[sizeBesideName(door), door.rating, door.remarks].join(' ')}</small>
                  </div>
                  <div className="parts">{parts(line)}</div>
                </li>
              );
            })}
          </Box>
          {more}
        </>
      )}
    </Box>
  );
}

interface Props<L> extends Drawing<L> {
  label: string;
  lines: L[];
  /** Up to this many lines, every building starts open. */
  openUpTo?: number;
}

/** Lines of a door schedule under their buildings, which open and close, with a search. */
export function BuildingList<L extends Line>(props: Props<L>) {
  const { label, lines, openUpTo = SEARCHED_ABOVE, ...drawing } = props;
  const [search, setSearch] = useState('');
  const { text, setText, composition } = useTypedSearch(setSearch, search);
  const found = search ? lines.filter(({ door }) => doorMatches(door, search)) : lines;
  const [buildings, more] = useFirst(byBuilding(found), AT_ONCE.buildings, '栋');
  return (
    <Stack role="group" aria-label={label} spacing={1} onKeyDown={stepOnEnter}>
      {(lines.length > SEARCHED_ABOVE || text) && (
        <TextField
          type="search"
          placeholder="搜索楼栋、门编号、尺寸"
          value={text}
          onChange={(event) => setText(event.target.value)}
          {...composition}
          slotProps={{ htmlInput: { 'aria-label': '搜索明细', maxLength: LIMITS.name } }}
        />
      )}
      {search && found.length === 0 && (
        <Typography color="textSecondary">没有符合的明细</Typography>
      )}
      {buildings.map((building) => (
        <BuildingLines
          key={`${building.name}\n${search}`}
          building={building}
          open={search !== '' || lines.length <= openUpTo}
          {...drawing}
        />
      ))}
      {more}
    </Stack>
  );
}
