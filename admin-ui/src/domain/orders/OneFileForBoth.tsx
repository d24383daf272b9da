import ContentCopyOutlined from '@mui/icons-material/ContentCopyOutlined';
import { Button, FormHelperText } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { FILE_FIELD, fileProblem } from '@contract';
import type { FileField } from '@contract';

type Values = Partial<Record<FileField, File | null>>;

const PARTNERS: Partial<Record<FileField, FileField>> = {
  order_file: 'sales_file',
  sales_file: 'order_file',
};

/**
 * A dealer often sends one paper that is both the cutting sheet and the sales file. This lets
 * either input take the other's file. Any other input has no partner, and is left as it is.
 */
export function useOneFileForBoth(
  source: FileField,
  file: File | null,
  onChange: (file: File) => void,
) {
  const { setValue } = useFormContext<Values>();
  const partner = PARTNERS[source];
  const watched = useWatch<Values, FileField>({ name: partner ?? source });
  const other = partner && watched && !fileProblem(partner, watched) ? watched : null;
  const isSame = other !== null && other.name === file?.name && other.size === file.size;
  return {
    isCopy: isSame && source === 'sales_file',
    offer:
      partner && other && !file
        ? { label: `与${FILE_FIELD[partner].label}用同一份`, take: () => onChange(other) }
        : undefined,
    choose: (chosen: File) => {
      // A retaken photo still shows the prices, so it replaces the file in both inputs.
      if (source === 'order_file' && other !== null && other === file) {
        setValue('sales_file', chosen, { shouldDirty: true });
      }
      onChange(chosen);
    },
  };
}

export function OneFileForBoth({ isCopy, offer }: ReturnType<typeof useOneFileForBoth>) {
  if (isCopy) {
    return (
      <FormHelperText role="note">
        与普通下料单是同一份。订单有合同金额后，它只有能查看金额的人和技术员可以打开，也不能沿用为技术下料单。
      </FormHelperText>
    );
  }
  return (
    offer && (
      <Button
        fullWidth
        variant="outlined"
        startIcon={<ContentCopyOutlined />}
        onClick={offer.take}
        sx={{ mt: 1 }}
      >
        {offer.label}
      </Button>
    )
  );
}
