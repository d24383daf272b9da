import polyglotI18nProvider from 'ra-i18n-polyglot';
import { chineseMessages } from './chineseMessages';

// Our own labels and the server's sentences are already Chinese, and pass through as they are.
export const i18nProvider = polyglotI18nProvider(
  () => chineseMessages,
  'zh',
  [{ locale: 'zh', name: '简体中文' }],
  { allowMissing: true },
);
