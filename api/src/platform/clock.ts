export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const later = (from: Date, milliseconds: number): Date =>
  new Date(from.getTime() + milliseconds);

/** The only source of the time, so that tests and demo data can move it. */
export class Clock {
  /** A clock that is set on purpose is never taken for a faulty one when it goes back. */
  isSetOnPurpose = false;

  now(): Date {
    return new Date();
  }
}

export class MovableClock extends Clock {
  override isSetOnPurpose = true;
  private offset = 0;

  override now(): Date {
    return later(super.now(), this.offset);
  }

  moveTo(instant: Date): void {
    this.offset = instant.getTime() - Date.now();
  }

  advance(milliseconds: number): void {
    this.offset += milliseconds;
  }
}
