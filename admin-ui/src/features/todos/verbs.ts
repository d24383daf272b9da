import type { Todos } from '@contract';
import { read } from '@/shared/api/verbs';

export const todoVerbs = { getTodos: read<Todos>('todos/') };
