import { Alert, Button, Stack, TextField, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { ChangeEvent, SyntheticEvent } from 'react';
import { useAuthProvider } from 'react-admin';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import type { LoginInput } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { errorMessage } from '@/shared/api/errors';
import { session, useSignIn } from '@/shared/api/session';
import { tokens } from '@/shared/api/tokens';
import { PublicFrame } from '@/shared/ui/PublicFrame';
import { usePageTitle } from '@/shared/ui/usePageTitle';

function usePageBeforeLogin(): string {
  const from = useLocation().state as { nextPathname?: string; nextSearch?: string } | null;
  if (!from?.nextPathname || from.nextPathname === PATHS.login) return PATHS.home;
  return from.nextPathname + (from.nextSearch ?? '');
}

interface FormProps {
  username?: string;
  onSignedIn?: () => void;
}

function LoginForm({ username = '', onSignedIn }: FormProps) {
  const authProvider = useAuthProvider();
  const [typed, setTyped] = useState({ username, password: '' });
  const [problem, setProblem] = useState(tokens.hasExpired() ? '登录已失效，请重新登录' : '');
  const login = useMutation({
    mutationFn: async (credentials: LoginInput) => void (await authProvider?.login(credentials)),
    onSuccess: onSignedIn,
    onError: (error) => setProblem(errorMessage(error, '登录失败，请重试')),
  });
  const password = useRef<HTMLInputElement>(null);

  // Disabling the inputs took the focus away.
  useEffect(() => {
    if (login.isError) password.current?.select();
  }, [login.isError]);

  const field = (name: keyof LoginInput) => ({
    name,
    value: typed[name],
    disabled: login.isPending,
    size: 'medium' as const,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => {
      setTyped((before) => ({ ...before, [name]: target.value }));
      setProblem('');
    },
  });

  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    // Only the server checks these values, which keeps zod out of the first screen's script.
    login.mutate(typed);
  };

  return (
    <Stack component="form" spacing={2} noValidate onSubmit={submit}>
      <TextField
        {...field('username')}
        label="用户名"
        autoComplete="username"
        autoFocus={!username}
        slotProps={{ htmlInput: { autoCapitalize: 'none' } }}
      />
      <TextField
        {...field('password')}
        label="密码"
        type="password"
        inputRef={password}
        autoFocus={username !== ''}
        autoComplete="current-password"
      />
      {problem && <Alert severity="error">{problem}</Alert>}
      <Button type="submit" variant="contained" size="large" loading={login.isPending}>
        登录
      </Button>
    </Stack>
  );
}

export function LoginPage() {
  usePageTitle('登录');
  const onward = usePageBeforeLogin();
  if (useSignIn()) return <Navigate to={onward} replace />;
  return (
    <PublicFrame>
      <Typography variant="h1">员工登录</Typography>
      <LoginForm />
    </PublicFrame>
  );
}

/**
 * Shown when the sign-in ends while a form has unsaved edits. A different user starts at the home
 * page.
 */
export function SignInOverPage({ username }: { username: string }) {
  const navigate = useNavigate();
  const held = useSignIn();
  const goHomeUnlessOwner = () => {
    if (session.id() !== held) void navigate(PATHS.home, { replace: true });
  };
  return (
    <PublicFrame>
      <Typography variant="h1">请重新登录</Typography>
      <Typography color="textSecondary">
        填写的内容和文件都还在，登录后可以继续。换其他账号登录，这些内容会被清除。
      </Typography>
      <LoginForm username={username} onSignedIn={goHomeUnlessOwner} />
    </PublicFrame>
  );
}
