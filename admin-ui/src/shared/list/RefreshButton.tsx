import Refresh from '@mui/icons-material/Refresh';
import { Button } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';

export function RefreshButton() {
  const queryClient = useQueryClient();
  const [refreshing, setRefreshing] = useState(false);
  const refresh = () => {
    setRefreshing(true);
    void queryClient.invalidateQueries().finally(() => setRefreshing(false));
  };
  return (
    <Button
      color="secondary"
      startIcon={<Refresh />}
      loading={refreshing}
      loadingPosition="start"
      onClick={refresh}
    >
      刷新
    </Button>
  );
}
