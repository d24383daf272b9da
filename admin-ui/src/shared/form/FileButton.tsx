import { Button } from '@mui/material';
import type { ButtonProps } from '@mui/material';
import { useRef } from 'react';
import type { ComponentProps } from 'react';

interface Props extends ButtonProps {
  /** For the hidden file input. */
  input: ComponentProps<'input'>;
  onFiles: (first: File, ...others: File[]) => void;
}

/** A button that opens the file chooser. Choosing the same file again counts too. */
export function FileButton({ input, onFiles, ...button }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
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
