import { useRef } from 'react';
import type { CompositionEvent, KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { useFormContext } from 'react-hook-form';
import { isLabelCode, storedCode } from '@contract';
import { belongsToInputMethod } from '@/shared/form/composing';
import type { LoadValues } from './load';
import { readLine } from './readLine';

/** While an input method is composing, Windows gives every key the name `Process`. */
const isEnter = ({ key, code }: KeyboardEvent) => key === 'Enter' || code.endsWith('Enter');

const lineBeforeCaret = ({ value, selectionStart }: HTMLTextAreaElement) =>
  value.slice(0, selectionStart).split('\n').at(-1) ?? '';

function holdsOnlyCodes(line: string): boolean {
  const read = readLine(line.trim());
  return (
    read.problem === undefined && !read.model && read.codes.every(({ last }) => isLabelCode(last))
  );
}

/**
 * Returns props for the element around the input of ranges. A scanner ends each code with Enter,
 * but a pinyin input method takes that key to confirm the letters. So the line is ended here, or
 * two scans would run together.
 */
export function useScanner(scansEnds: boolean) {
  const { setValue } = useFormContext<LoadValues>();
  // Another key, such as Shift or a digit, may confirm the letters in the middle of a code.
  const mayEndCode = useRef(true);

  function endCode(input: HTMLTextAreaElement) {
    const { value, selectionStart, selectionEnd } = input;
    const awaitsLast = scansEnds && isLabelCode(storedCode(lineBeforeCaret(input)));
    const before = value.slice(0, selectionStart) + (awaitsLast ? ' ~ ' : '\n');
    flushSync(() => setValue('ranges', before + value.slice(selectionEnd), { shouldDirty: true }));
    input.setSelectionRange(before.length, before.length);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { target, nativeEvent } = event;
    mayEndCode.current = isEnter(event);
    if (!isEnter(event) || !(target instanceof HTMLTextAreaElement)) return;
    const wasTaken = belongsToInputMethod(nativeEvent);
    const isAtEnd = target.selectionStart === target.value.length;
    if (!wasTaken && !(scansEnds && isAtEnd)) return;
    event.preventDefault();
    if (nativeEvent.isComposing) return;
    if (!wasTaken || holdsOnlyCodes(lineBeforeCaret(target))) endCode(target);
  }

  function onCompositionEnd({ target }: CompositionEvent) {
    if (!mayEndCode.current || !(target instanceof HTMLTextAreaElement)) return;
    if (holdsOnlyCodes(lineBeforeCaret(target))) endCode(target);
  }

  return { onKeyDown, onCompositionEnd, 'data-takes-scans': true };
}
