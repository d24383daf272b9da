// What ES2022 and ES2023 added, which tsconfig's `lib` lets us use and the oldest browsers lack.
import 'core-js/modules/es.array.at';
import 'core-js/modules/es.array.find-last';
import 'core-js/modules/es.array.find-last-index';
import 'core-js/modules/es.array.to-reversed';
import 'core-js/modules/es.array.to-sorted';
import 'core-js/modules/es.array.to-spliced';
import 'core-js/modules/es.array.with';
import 'core-js/modules/es.object.has-own';
import 'core-js/modules/es.string.at-alternative';
import 'core-js/modules/es.typed-array.at';
import 'core-js/modules/es.typed-array.find-last';
import 'core-js/modules/es.typed-array.find-last-index';
import 'core-js/modules/es.typed-array.to-reversed';
import 'core-js/modules/es.typed-array.to-sorted';
import 'core-js/modules/es.typed-array.with';

if (!AbortSignal.prototype.throwIfAborted)
  AbortSignal.prototype.throwIfAborted = function (this: AbortSignal) {
    if (this.aborted) throw new DOMException('Cancelled', 'AbortError');
  };
