import { useEffect, useRef } from 'react';
import type { RefObject } from 'react';

interface Intake {
  element: RefObject<HTMLElement | null>;
  disabled?: boolean;
  /** An input that has its file is passed over for one that still waits. */
  isFilled?: boolean;
  onFiles: (first: File, ...others: File[]) => void;
}

const intakes = new Set<RefObject<Intake>>();

/** What browsers call any picture that comes from the clipboard. */
const PASTED_NAME = 'image.png';

function pastedFiles(clipboard: DataTransfer): File[] {
  const hasText = clipboard.getData('text/plain') !== '';
  return [...clipboard.files].flatMap((file) => {
    if (file.name !== PASTED_NAME) return file;
    // Excel and Word put a picture of the copied text beside it, and the text is what was meant.
    return hasText ? [] : new File([file], '截图.png', { type: file.type });
  });
}

/** The inputs in the order of the page, without those that a dialog covers. */
const reachable = () =>
  [...intakes]
    .flatMap(({ current: { element, ...intake } }) =>
      element.current ? { ...intake, node: element.current } : [],
    )
    .filter(({ node, disabled }) => !disabled && !node.closest('[aria-hidden="true"]'))
    .sort((a, b) =>
      a.node.compareDocumentPosition(b.node) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
    );

function intakeFor({ type, target }: Event) {
  const all = reachable();
  const aimedAt = all.find(({ node }) => node.contains(target as Node));
  // The focus stays on the input that was filled last, so only a drop replaces a file while another
  // input is empty.
  if (aimedAt && (type === 'drop' || !aimedAt.isFilled)) return aimedAt;
  return all.find(({ isFilled }) => !isFilled) ?? aimedAt ?? all[0];
}

function deliver(event: Event, [first, ...others]: File[]) {
  const intake = first && intakeFor(event);
  if (!intake) return;
  event.preventDefault();
  // A text field that reads pasted tables must not also see a pasted file.
  if (event.type === 'paste') event.stopPropagation();
  intake.onFiles(first, ...others);
}

const paste = (event: ClipboardEvent) =>
  deliver(event, event.clipboardData ? pastedFiles(event.clipboardData) : []);
const drop = (event: DragEvent) => deliver(event, [...(event.dataTransfer?.files ?? [])]);

function allowDrop(event: DragEvent) {
  if (event.dataTransfer?.types.includes('Files') && intakeFor(event)) event.preventDefault();
}

function listen(method: 'addEventListener' | 'removeEventListener') {
  document[method]('paste', paste as EventListener, true);
  document[method]('drop', drop as EventListener, true);
  document[method]('dragover', allowDrop as EventListener, true);
}

/**
 * Takes files that are pasted or dropped anywhere on the page. Of several inputs, exactly one gets
 * them. The paste event works on plain HTTP, where `navigator.clipboard` does not.
 */
export function useFileIntake(intake: Intake): void {
  const latest = useRef(intake);
  useEffect(() => {
    latest.current = intake;
  });
  useEffect(() => {
    intakes.add(latest);
    listen('addEventListener');
    return () => {
      intakes.delete(latest);
      if (intakes.size === 0) listen('removeEventListener');
    };
  }, []);
}
