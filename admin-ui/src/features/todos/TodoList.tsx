import TaskAlt from '@mui/icons-material/TaskAlt';
import { Box, Stack, Typography } from '@mui/material';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { Section } from '@/shared/ui/Section';
import { TodoCard } from './TodoCard';
import { useTodos } from './useTodos';

const cards = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(264px, 1fr))',
  alignItems: 'start',
  gap: 1.5,
};

export function TodoList() {
  const query = useTodos();
  const { total = 0, groups } = query.data ?? {};
  return (
    <Section
      title="我的待办"
      aside={
        total > 0 && (
          <Typography variant="body2" color="textSecondary">
            共 {total} 项，等待最久的在前
          </Typography>
        )
      }
    >
      {query.isPending && <Loading />}
      <LoadFailure query={query} whatFailed="获取待办失败" stale={Boolean(groups)} />
      {groups?.length === 0 && (
        <Stack direction="row" sx={{ alignItems: 'center', gap: 1, color: 'text.secondary' }}>
          <TaskAlt fontSize="small" color="success" />
          目前没有需要您处理的事项
        </Stack>
      )}
      {total > 0 && (
        <Box sx={cards}>
          {groups?.map((group) => (
            <TodoCard key={group.kind} group={group} now={query.dataUpdatedAt} />
          ))}
        </Box>
      )}
    </Section>
  );
}
