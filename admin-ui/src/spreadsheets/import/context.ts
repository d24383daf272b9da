import type { ProductType } from '@contract';

export interface NamedRole {
  name: string;
  display_name: string;
}

/** What the admin has answered on the page, by the question's id. */
export type Answers = Record<string, string[] | undefined>;

/** The answer under this id lists salesmen and owners who have no account, and are left blank. */
export const STRANGERS = 'strangers';

export interface ImportContext {
  types: ProductType[];
  roles: NamedRole[];
  answers: Answers;
}

/** Something that the file leaves open, and that only its owner knows. */
export interface Question {
  id: string;
  text: string;
  choices: { value: string; label: string }[];
  takesMany?: boolean;
  /** Stands as the answer until the admin gives another. */
  proposed?: string;
  /** It is empty while the question is open. */
  answer: string[];
}

/** Notes a question for the page, and gives its answer so far. */
export type Ask = (question: Omit<Question, 'answer'>) => string[];

export interface Reader extends ImportContext {
  ask: Ask;
}

export function settle(question: Omit<Question, 'answer'>, answers: Answers): Question {
  const { id, choices, proposed } = question;
  const given = answers[id] ?? (proposed ? [proposed] : []);
  const answer = given.filter((one) => choices.some(({ value }) => value === one));
  return { ...question, answer };
}

export const choicesOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export const namedChoices = (records: { name: string; display_name: string }[]) =>
  records.map(({ name, display_name }) => ({ value: name, label: display_name }));
