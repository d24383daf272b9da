import { todoVerbs } from './verbs';

export const todos = { verbs: todoVerbs };

export { TodoList } from './TodoList';
export { useLiveTodos } from './useTodos';
