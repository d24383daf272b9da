import SearchOffOutlined from '@mui/icons-material/SearchOffOutlined';
import { NoticePage } from '@/shared/ui/NoticePage';

export const NotFoundPage = () => (
  <NoticePage icon={SearchOffOutlined} title="页面未找到">
    网址有误，或链接已失效。
  </NoticePage>
);
