export { TodoList } from './TodoList';
export { useLiveTodos } from './useTodos';
export { todoVerbs } from './verbs';
