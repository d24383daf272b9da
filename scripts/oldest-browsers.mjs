/** The oldest browsers that Doorflow works in. `admin-ui/public/browser-check.js` turns away the rest. */
const CHROME = 86;
const SAFARI = 15;

/** Firefox 91 is the old browser that can still be installed, to try the build for real. */
export const BUILD_TARGET = [`chrome${CHROME}`, `safari${SAFARI}`, `ios${SAFARI}`, 'firefox91'];

const hadIt = (support, version) =>
  [support].flat().some(({ version_added, flags, prefix, alternative_name }) => {
    const isStandard = !flags && !prefix && !alternative_name;
    return isStandard && parseFloat(String(version_added).replace('≤', '')) <= version;
  });

/** Whether one of them lacks a feature, given as its entry in MDN's browser-compat-data. */
export function isTooNew(feature) {
  const support = feature?.__compat?.support;
  return Boolean(support) && !(hadIt(support.chrome, CHROME) && hadIt(support.safari_ios, SAFARI));
}
