import { Pagination, Stack, Typography } from '@mui/material';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';

interface Props {
  /** Of all rows. Undefined until the first answer. */
  count: number | undefined;
  page: number;
  size: number;
  onChange: (page: number) => void;
  children: ReactNode;
}

/** A table with its foot: how many rows there are, and their pages. */
export function Paged({ count, page, size, onChange, children }: Props) {
  const top = useRef<HTMLDivElement>(null);
  const lastPage = count === undefined ? page : Math.ceil(count / size) || 1;

  // Dealing with the last row of the last page takes that page away.
  useEffect(() => {
    if (page > lastPage) onChange(lastPage);
  }, [page, lastPage, onChange]);

  return (
    <>
      <div ref={top} />
      {children}
      {Boolean(count) && (
        <Stack
          direction="row"
          sx={{
            alignItems: 'center',
            justifyContent: 'space-between',
            flexWrap: 'wrap',
            gap: 1,
            px: 1.5,
            py: 1,
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          <Typography variant="body2" color="textSecondary">
            共 {count} 条
          </Typography>
          {lastPage > 1 && (
            <Pagination
              shape="rounded"
              siblingCount={0}
              count={lastPage}
              page={page}
              onChange={(_, chosen) => {
                onChange(chosen);
                top.current?.scrollIntoView({ block: 'center' });
              }}
            />
          )}
        </Stack>
      )}
    </>
  );
}
