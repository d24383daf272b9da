import ErrorOutlineOutlined from '@mui/icons-material/ErrorOutlineOutlined';
import { Button } from '@mui/material';
import { NoticePage } from '@/shared/ui/NoticePage';

/** Most often a page's script could not be fetched: the network dropped, or an update replaced it. */
export const CrashPage = () => (
  <NoticePage
    icon={ErrorOutlineOutlined}
    title="页面加载失败"
    action={
      <Button variant="contained" onClick={() => window.location.reload()}>
        重新加载
      </Button>
    }
  >
    网络可能已断开，或系统刚刚更新。重新加载后仍有问题，请联系系统管理员。
  </NoticePage>
);
