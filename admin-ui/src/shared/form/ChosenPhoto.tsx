import { Box } from '@mui/material';
import { useEffect, useRef } from 'react';

/** Shows a photo before it is sent, while a blurred one can still be taken again. */
export function ChosenPhoto({ photo }: { photo: File }) {
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const url = URL.createObjectURL(photo);
    image.current?.setAttribute('src', url);
    return () => URL.revokeObjectURL(url);
  }, [photo]);
  return (
    <Box
      ref={image}
      component="img"
      alt="所选照片"
      sx={{
        display: 'block',
        maxWidth: '100%',
        maxHeight: 180,
        mx: 'auto',
        mt: 1,
        borderRadius: 1,
      }}
    />
  );
}
