export { SubmissionNotices } from './SubmissionNotices';
