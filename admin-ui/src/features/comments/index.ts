export { CommentButton, CommentDialog } from './CommentButton';
export { OpenMentions } from './OpenMentions';
export { ReviewQuestions } from './ReviewQuestions';
export { commentVerbs } from './verbs';
