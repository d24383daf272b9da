import { Button, Stack, Typography } from '@mui/material';
import { Link, Navigate } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import { useSignIn } from '@/shared/api/session';
import { PublicFrame } from '@/shared/ui/PublicFrame';

export function LandingPage() {
  if (useSignIn()) return <Navigate to={PATHS.home} replace />;
  return (
    <PublicFrame>
      <Stack spacing={1}>
        <Typography variant="h1">防火门订单管理系统</Typography>
        <Typography color="textSecondary">
          从下单、审核、生产到入库和出库，每一步都有记录。本系统仅供公司内部员工使用。
        </Typography>
      </Stack>
      <Button component={Link} to={PATHS.login} variant="contained" size="large">
        员工登录
      </Button>
    </PublicFrame>
  );
}
