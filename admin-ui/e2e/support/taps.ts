/**
 * Acts for a person, and counts what that costs them. A tap is one click or one filled field, and
 * choosing a file is two. A journey that states its cost does every action through this.
 */
export class Taps {
  steps = [];

  get count() {
    return this.steps.length;
  }

  async click(control) {
    await control.click();
    this.steps.push(`click ${control}`);
  }

  async fill(input, text) {
    await input.fill(text);
    this.steps.push(`fill ${input}`);
  }

  async chooseFile(input, file) {
    await input.setInputFiles(file);
    this.steps.push(`open ${input}`, `choose ${input}`);
  }

  /** Counts one tap that is none of the above, such as a paste. */
  async other(name, act) {
    await act();
    this.steps.push(name);
  }

  /** Every tap, for the message of a failed count. */
  toString() {
    return this.steps.join('\n');
  }
}
