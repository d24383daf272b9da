import { commentVerbs } from './verbs';

export const comments = { verbs: commentVerbs };

export { CommentButton, CommentDialog } from './CommentButton';
export { OpenMentions } from './OpenMentions';
export { LatestComment, ReviewQuestions } from './ReviewQuestions';
