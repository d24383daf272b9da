import { Link } from '@mui/material';
import { useState } from 'react';
import type { FieldEdit, OrderEvent } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { Difference } from './Difference';

const LINES_AT_FIRST = 3;
const LINES_AT_A_TIME = 100;

export const isDoorLine = ({ field }: FieldEdit) => field === 'door_line';

/** Both texts begin with the line's name, so it is cut off. */
const Lines = ({ lines }: { lines: FieldEdit[] }) =>
  lines.map(({ label, before, after }, index) => {
    const rest = (text: string) =>
      text.startsWith(`${label} `) ? text.slice(label.length + 1) : text;
    return <Difference key={index} label={label} before={rest(before)} after={rest(after)} />;
  });

function PageOfLines({
  id,
  page,
  meanwhile,
}: {
  id: number;
  page: number;
  meanwhile: FieldEdit[];
}) {
  const query = useVerbQuery('getEventLines', { id, page, page_size: LINES_AT_A_TIME });
  return (
    <>
      <Lines lines={query.data?.results ?? meanwhile} />
      {!query.data && <NotLoaded query={query} whatFailed="获取明细的变化失败" />}
    </>
  );
}

/** An amendment may touch 2,000 lines. Its event carries the first few, and the rest are read on demand. */
export function EventLines({ event: { id, changes, line_count } }: { event: OrderEvent }) {
  const [pages, setPages] = useState(0);
  const carried = changes.filter(isDoorLine);
  const shown = pages === 0 ? LINES_AT_FIRST : pages * LINES_AT_A_TIME;
  return (
    <>
      {Math.min(shown, line_count) <= carried.length ? (
        <Lines lines={carried.slice(0, shown)} />
      ) : (
        Array.from({ length: pages }, (_, at) => (
          <PageOfLines key={at} id={id} page={at + 1} meanwhile={at === 0 ? carried : []} />
        ))
      )}
      {line_count > shown && (
        <Link
          component="button"
          type="button"
          sx={{ alignSelf: 'start' }}
          onClick={() => setPages(pages + 1)}
        >
          还有 {line_count - shown} 行
        </Link>
      )}
    </>
  );
}
