import Refresh from '@mui/icons-material/Refresh';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { ToolButton } from './ToolButton';

export function RefreshButton() {
  const queryClient = useQueryClient();
  const [refreshing, setRefreshing] = useState(false);
  const refresh = () => {
    setRefreshing(true);
    void queryClient.invalidateQueries().finally(() => setRefreshing(false));
  };
  return <ToolButton label="刷新" icon={<Refresh />} loading={refreshing} onClick={refresh} />;
}
