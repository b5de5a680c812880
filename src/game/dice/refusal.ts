/** A request that cannot be met. Its message is written for the referee, and nothing has changed. */
export class Refusal extends Error {}
