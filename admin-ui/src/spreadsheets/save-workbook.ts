const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
/** The browser reads the address only after the click has returned. */
const KEEP_ADDRESS_MS = 60_000;

export function saveWorkbook(
  fileName: string,
  bytes: Uint8Array<ArrayBuffer>,
  type = XLSX_TYPE,
): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
