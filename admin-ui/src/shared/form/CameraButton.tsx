import PhotoCameraOutlined from '@mui/icons-material/PhotoCameraOutlined';
import { FileButton } from './FileButton';

const EXTENSIONS: Record<string, string> = { 'image/jpeg': 'jpg', 'image/png': 'png' };

/** Cameras call every photo image.jpg, or give it a number with no extension at all. */
function named(photo: File, name: string): File {
  const extension = EXTENSIONS[photo.type];
  return extension ? new File([photo], `${name}.${extension}`, { type: photo.type }) : photo;
}

interface Props {
  /** What is photographed. */
  subject: string;
  again: boolean;
  onPhoto: (photo: File) => void;
}

/** Opens the phone's own camera app, which unlike a camera in the page works on plain HTTP. */
export const CameraButton = ({ subject, again, onPhoto }: Props) => (
  <FileButton
    fullWidth
    startIcon={<PhotoCameraOutlined />}
    input={{ accept: 'image/*', capture: 'environment' }}
    onFiles={(photo) => onPhoto(named(photo, `${subject}照片`))}
    sx={{ mt: 1 }}
  >
    {again ? '重新拍摄' : `拍摄${subject}`}
  </FileButton>
);
