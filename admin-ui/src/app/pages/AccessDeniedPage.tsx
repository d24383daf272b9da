import LockOutlined from '@mui/icons-material/LockOutlined';
import { rolesWith } from '@contract';
import { SIGNED_IN } from '@/domain/pages/page';
import { useCurrentUser } from '@/shared/api/currentUser';
import { NoticePage } from '@/shared/ui/NoticePage';
import { access } from '../allFeatures';

export function AccessDeniedPage({ resource }: { resource: string }) {
  const user = useCurrentUser();
  const capability = access.requirementOf(resource);
  const required = capability && capability !== SIGNED_IN ? rolesWith(capability) : [];
  return (
    <NoticePage icon={LockOutlined} title="访问被拒绝">
      <p>
        您没有权限访问此页面。
        {required.length === 1 && '您没有管理员权限，只有管理员可以执行此操作。'}
      </p>
      <div>需要的角色：{required.join('、')}</div>
      <div>您的角色：{user.role_display_names.join('、') || '无'}</div>
    </NoticePage>
  );
}
