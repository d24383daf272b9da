import { Button, PaginationItem, Stack, Typography } from '@mui/material';
import type { PaginationItemProps } from '@mui/material';
import { useListPaginationContext } from 'react-admin';
import { useListTotal } from './useListTotal';

const WINDOW = 5;

/** Up to five page numbers, with the current one in the middle where the ends allow. */
function pageWindow(page: number, lastPage: number): number[] {
  const first = Math.max(1, Math.min(page - Math.floor(WINDOW / 2), lastPage - WINDOW + 1));
  return Array.from({ length: Math.min(WINDOW, lastPage) }, (_, index) => first + index);
}

export function Pagination({ onTurn }: { onTurn?: () => void }) {
  const { page, perPage, setPage } = useListPaginationContext();
  const { total, shown, countAll } = useListTotal();
  if (!total) return null;
  const lastPage = Math.ceil(total / perPage);

  const step = (type: PaginationItemProps['type'], label: string, to: number) => (
    <PaginationItem
      key={label}
      type={type}
      page={to}
      shape="rounded"
      color="primary"
      aria-label={label}
      aria-current={type === 'page' && to === page ? 'page' : undefined}
      selected={type === 'page' && to === page}
      disabled={type !== 'page' && (to === page || to < 1 || to > lastPage)}
      onClick={() => {
        setPage(to);
        onTurn?.();
      }}
      sx={{ mx: '1px', height: { xs: 40, sm: 32 } }}
    />
  );

  return (
    <Stack
      direction={{ xs: 'column', sm: 'row' }}
      sx={{
        alignItems: 'center',
        justifyContent: 'space-between',
        gap: 1,
        px: { sm: 1.5 },
        py: 1.25,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Typography variant="body2" color="textSecondary">
        第 {(page - 1) * perPage + 1}-{Math.min(page * perPage, total)} 条，共 {shown} 条
        {countAll && (
          <Button size="small" onClick={countAll} sx={{ ml: 0.5, my: -0.5 }}>
            统计总数
          </Button>
        )}
      </Typography>
      {lastPage > 1 && (
        <Stack component="nav" aria-label="分页" direction="row">
          {step('first', '第一页', 1)}
          {step('previous', '上一页', page - 1)}
          {pageWindow(page, lastPage).map((number) => step('page', `第 ${number} 页`, number))}
          {step('next', '下一页', page + 1)}
          {!countAll && step('last', '最后一页', lastPage)}
        </Stack>
      )}
    </Stack>
  );
}
