import { Alert, Box } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { CONVERT_PICTURE } from '@contract';

/** Shows a photo before it is sent, while a blurred one can still be taken again. */
export function ChosenPhoto({ photo }: { photo: File }) {
  const image = useRef<HTMLImageElement>(null);
  const [broken, setBroken] = useState<File>();
  useEffect(() => {
    const url = URL.createObjectURL(photo);
    image.current?.setAttribute('src', url);
    return () => URL.revokeObjectURL(url);
  }, [photo]);
  if (broken === photo) {
    return (
      <Alert severity="warning" sx={{ mt: 1 }}>
        这张图片打不开：它可能已损坏，或其实是 HEIC 等别的格式。{CONVERT_PICTURE}。
      </Alert>
    );
  }
  return (
    <Box
      ref={image}
      component="img"
      alt="所选照片"
      onError={() => setBroken(photo)}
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
