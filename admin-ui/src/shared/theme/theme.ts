import { zhCN } from '@mui/material/locale';
import { createTheme } from '@mui/material/styles';
import type { CSSProperties } from 'react';
import { COLORS, TONE_COLORS } from './palette';

const FONTS = [
  '-apple-system',
  '"Segoe UI"',
  '"PingFang SC"',
  '"Microsoft YaHei"',
  '"Noto Sans CJK SC"',
  '"Source Han Sans SC"',
  'system-ui',
  'sans-serif',
].join(', ');

const PRIMARY = '#1f5fb5';

export const PHONE_WIDTH = '(max-width: 599.95px)';
export const PHONE_QUERY = `@media ${PHONE_WIDTH}`;

export const CELL_PADDING = {
  padding: '9px 8px',
  '&:first-of-type': { paddingLeft: '12px' },
  '&:last-of-type': { paddingRight: '12px' },
};

export const FOCUS_RING = {
  outline: `2px solid ${TONE_COLORS.active.solid}`,
  outlineOffset: '1px',
};

/** Makes a plain element look like MUI's `Link`, which is too slow to have in every row of a list. */
export const ROW_LINK = 'row-link';

const rowLink = {
  padding: 0,
  border: 0,
  background: 'none',
  font: 'inherit',
  color: PRIMARY,
  textDecoration: 'none',
  cursor: 'pointer',
  '&:hover': { textDecoration: 'underline' },
};

const heading = (fontSize: number) => ({ fontSize, fontWeight: 600, lineHeight: 1.4 });
const thumbSized = { [PHONE_QUERY]: { minHeight: 44, minWidth: 44 } };

export const theme = createTheme(
  {
    motion: { reducedMotion: 'system' },
    palette: {
      primary: { main: PRIMARY },
      secondary: { main: COLORS.muted },
      success: { main: '#1b7548' },
      warning: { main: '#a35a00' },
      error: { main: '#bf2e23' },
      info: { main: TONE_COLORS.active.text },
      text: { primary: COLORS.ink, secondary: COLORS.muted },
      background: { default: COLORS.canvas },
      divider: COLORS.line,
    },
    shape: { borderRadius: 6 },
    typography: {
      fontFamily: FONTS,
      h1: heading(20),
      h2: heading(15),
      h3: heading(14),
      h6: heading(16),
      body1: { fontSize: 14 },
      body2: { fontSize: 13 },
      caption: { fontSize: 12 },
      button: { fontSize: 14, fontWeight: 500, textTransform: 'none' },
    },
    components: {
      MuiCssBaseline: {
        styleOverrides: {
          body: { fontVariantNumeric: 'tabular-nums', overflowWrap: 'anywhere' },
          [`.${ROW_LINK}`]: rowLink,
        },
      },
      MuiButtonBase: {
        defaultProps: { disableRipple: true },
        styleOverrides: { root: { '&.Mui-focusVisible': FOCUS_RING } },
      },
      MuiButton: {
        defaultProps: { disableElevation: true },
        styleOverrides: {
          root: { whiteSpace: 'nowrap', flexShrink: 0, ...thumbSized },
          sizeSmall: { fontSize: 13, minWidth: 44, [PHONE_QUERY]: { fontSize: 14 } },
        },
      },
      MuiIconButton: { styleOverrides: { root: thumbSized } },
      MuiLink: { defaultProps: { underline: 'hover' } },
      MuiCard: {
        defaultProps: { variant: 'outlined' },
        styleOverrides: { root: { borderRadius: 8 } },
      },
      MuiTextField: { defaultProps: { size: 'small', variant: 'outlined', fullWidth: true } },
      MuiFormControl: { defaultProps: { size: 'small' } },
      MuiOutlinedInput: {
        // iOS zooms the page when a field's text is smaller than 16 px.
        styleOverrides: {
          root: { background: '#fff', [PHONE_QUERY]: { fontSize: 16, minHeight: 44 } },
        },
      },
      MuiInputLabel: { styleOverrides: { root: { [PHONE_QUERY]: { fontSize: 16 } } } },
      MuiFormHelperText: { styleOverrides: { root: { marginLeft: 2, marginRight: 2 } } },
      MuiTable: { defaultProps: { size: 'small' } },
      MuiTableCell: {
        styleOverrides: {
          root: { borderColor: COLORS.line, overflowWrap: 'break-word' },
          sizeSmall: CELL_PADDING,
          head: {
            background: COLORS.subtle,
            color: COLORS.muted,
            fontWeight: 500,
            whiteSpace: 'nowrap',
          },
        },
      },
      MuiTab: {
        styleOverrides: {
          root: { minHeight: 46, minWidth: 0, padding: '0 16px' },
          fullWidth: { flexBasis: 'auto', padding: '0 8px' },
        },
      },
      MuiTabs: { styleOverrides: { root: { minHeight: 46 }, scrollButtons: { width: 28 } } },
      MuiTooltip: { defaultProps: { arrow: true } },
    },
  },
  zhCN,
);

/** A muted caption, as the `style` of a plain element. */
export const CAPTION = { ...theme.typography.caption, color: COLORS.muted } as CSSProperties;
