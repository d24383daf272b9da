import { Button } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import { useRef } from 'react';
import type { ComponentProps } from 'react';
import { useFileIntake } from './useFileIntake';

interface Props extends ButtonProps {
  /** For the hidden file input. */
  input: ComponentProps<'input'>;
  onFiles: (first: File, ...others: File[]) => void;
}

/**
 * A button that opens the file chooser, and also takes files that are pasted or dropped. Choosing
 * the same file again counts too.
 */
export function FileButton({ input, onFiles, ...button }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  useFileIntake({ element: chooser, disabled: button.disabled || 'capture' in input, onFiles });
  return (
    <>
      <Button variant="outlined" {...button} onClick={() => chooser.current?.click()} />
      <input
        {...input}
        ref={chooser}
        hidden
        type="file"
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          target.value = '';
          if (first) onFiles(first, ...others);
        }}
      />
    </>
  );
}
