/**
 * A PDF may name a font without embedding it. The phone's own fonts then draw the text, given the
 * character map of its encoding. Only the maps for simplified Chinese are shipped, with the two
 * symbol fonts that no phone has. Each is fetched when a document first needs it.
 */
const ASSETS = import.meta.glob<string>(
  [
    '../../../../../node_modules/pdfjs-dist/cmaps/*GB*.bcmap',
    '../../../../../node_modules/pdfjs-dist/standard_fonts/Foxit{Symbol,Dingbats}.pfb',
  ],
  { query: '?url&no-inline', import: 'default', eager: true, exhaustive: true },
);

async function fetchAsset(name: string): Promise<Uint8Array> {
  const url = Object.entries(ASSETS).find(([path]) => path.endsWith(`/${name}`))?.[1];
  const response = url === undefined ? undefined : await fetch(url);
  if (!response?.ok) throw new Error(`${name} is not available.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** pdf.js leaves out the text of a font that it cannot load, and `onMissing` is the only sign of it. */
export function fontData(onMissing: () => void) {
  const load = (name: string) =>
    fetchAsset(name).catch((error: unknown) => {
      onMissing();
      throw error;
    });
  return {
    useWorkerFetch: false,
    CMapReaderFactory: class {
      async fetch({ name }: { name: string }) {
        return { cMapData: await load(`${name}.bcmap`), isCompressed: true };
      }
    },
    StandardFontDataFactory: class {
      fetch({ filename }: { filename: string }) {
        return load(filename);
      }
    },
  };
}
