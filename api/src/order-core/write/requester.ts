// Writes to users and roles keep keys too, so the keys live in the layer below.
export { CurrentRequester } from '../../users/requester';
export type { Requester } from '../../users/requester';
