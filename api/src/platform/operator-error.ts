/** A problem that the operator can put right. The command prints it with no stack trace. */
export class OperatorError extends Error {}
