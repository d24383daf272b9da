import { Box, Stack } from '@mui/material';
import { isPictureName } from '@contract';
import type { OrderEvent } from '@contract';
import { FileLink } from '@/shared/files/FileLink';
import { displayName } from '@/shared/text/describe';

const THUMBNAIL = {
  display: 'block',
  height: 96,
  maxWidth: 160,
  objectFit: 'cover',
  borderRadius: 1,
};

const isPhoto = ({ name }: { name: string }) => isPictureName(name);

/** A comment's text, mentions and files. A photo opens in a tab of its own, where it can be zoomed. */
export function CommentBody({ comment: { notes, mentions, files } }: { comment: OrderEvent }) {
  const photos = files.filter(isPhoto);
  return (
    <>
      <Box sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        <Box component="span" sx={{ color: 'primary.main' }}>
          {mentions
            .map((person) => `@${displayName(person)}`)
            .filter((mention) => !notes.includes(mention))
            .map((mention) => `${mention} `)}
        </Box>
        {notes}
      </Box>
      {photos.length > 0 && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 0.75, pt: 0.25 }}>
          {photos.map(({ name, url }) => (
            <a key={url} href={url} target="_blank" rel="noreferrer" title={name}>
              <Box component="img" src={url} alt={name} loading="lazy" sx={THUMBNAIL} />
            </a>
          ))}
        </Stack>
      )}
      {files
        .filter((file) => !isPhoto(file))
        .map(({ name, url }) => (
          <div key={url}>
            附件：
            <FileLink name={name} url={url} />
          </div>
        ))}
    </>
  );
}
