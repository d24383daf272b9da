import Sequencer from '@jest/test-sequencer';

const startsProcesses = ({ path }) => Number(/operations|demo/.test(path));

/** On a first run Jest takes short files for quick ones, and would leave the slowest to the end. */
export default class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => startsProcesses(b) - startsProcesses(a));
  }
}
